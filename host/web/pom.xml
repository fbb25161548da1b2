<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>cabinet</groupId>
    <artifactId>cabinet-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>cabinet-web</artifactId>
  <description>What runs in a browser. No JVM loads these classes: the exporter compiles them.</description>

  <dependencies>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>cabinet</groupId>
      <artifactId>cabinet-awt</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <!-- TeaVM's API is annotated with these, and javac warns if it cannot read them. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>24.0.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
