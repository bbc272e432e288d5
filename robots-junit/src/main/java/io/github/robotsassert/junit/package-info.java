/** A mock origin and its JUnit extension, a contract for crawlers, and Markdown specs. */
@NullMarked
package io.github.robotsassert.junit;

import org.jspecify.annotations.NullMarked;
