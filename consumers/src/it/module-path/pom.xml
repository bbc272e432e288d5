<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>consumer</groupId>
  <artifactId>module-path</artifactId>
  <version>1</version>

  <properties>
    <!-- AssertJ does not export this package, which its soft proxies need. Nothing else needs the flag. -->
    <argLine>--add-exports org.assertj.core/org.assertj.core.api.recursive.assertion=io.github.robotsassert</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.robotsassert</groupId>
      <artifactId>robots-assert</artifactId>
      <version>@project.version@</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>
</project>
