<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet-plugins</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>cabinet-activities</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>cmyk</module>
    <module>rpssl</module>
    <module>snake</module>
    <module>tetris</module>
    <module>shape-invasion</module>
    <module>sokoban</module>
    <module>dots-and-boxes</module>
    <module>pixel-art</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The test kit draws its screens with this. -->
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-console</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
