<?xml version="1.0" encoding="UTF-8"?>
<!-- What tools/api-changes runs. This is outside the reactor, so no build of the product fetches it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cabinet</groupId>
  <artifactId>cabinet-japicmp</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
    </dependency>
  </dependencies>

  <build>
    <directory>../target/api-changes</directory>
  </build>
</project>
