<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fieldwise</groupId>
    <artifactId>fieldwise-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>apply-handler</artifactId>
  <name>apply-handler</name>
  <description>One write to an API server, from start to end, with no I/O</description>

  <dependencies>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>kubernetes-kinds</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.java-json-tools</groupId>
      <artifactId>json-patch</artifactId>
      <version>1.13</version>
    </dependency>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>test-vectors</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-model-apps</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- Every later module waits for these tests. -->
    <forkCount>2</forkCount>
  </properties>
</project>
