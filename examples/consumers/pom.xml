<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>consumers</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Lets tools/consumers run these projects at once. It is the parent of none</description>

  <modules>
    <module>fabric8-7</module>
    <module>fabric8-8</module>
    <module>quarkus</module>
    <module>sdk-extension</module>
    <module>spring-boot</module>
  </modules>
</project>
