<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>cabinet-serve</artifactId>

  <dependencies>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-system</artifactId>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-ui</artifactId>
    </dependency>

    <!-- The tests play real activities, and read the screen as the terminal draws it. -->
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-console</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-dots-and-boxes</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-rpssl</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-tetris</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
