<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fieldwise</groupId>
    <artifactId>fieldwise-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fieldwise-junit</artifactId>
  <description>An API server for an operator's tests in one annotation, and assertions on ownership</description>

  <properties>
    <!-- The release that the API is compared with lacks this module. -->
    <japicmp.skip>true</japicmp.skip>
  </properties>
</project>
