<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet-parent</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>cabinet-plugins</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>renderers/awt</module>
    <module>renderers/console</module>
    <module>speakers/javasound</module>
    <module>activities</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
