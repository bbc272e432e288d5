open module consumer {
    requires io.github.robotsassert;
    requires org.junit.jupiter.api;
}
