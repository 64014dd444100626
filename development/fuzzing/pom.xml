<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fieldwise</groupId>
    <artifactId>fieldwise-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fuzzing</artifactId>
  <description>Targets for Jazzer, and the inputs that it found; not published</description>

  <dependencies>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>apply-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>manifest-tools</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <properties>
    <launcher.library>false</launcher.library>
    <unpublished>true</unpublished>
  </properties>

  <profiles>
    <!-- Only the build for tools/fuzz needs Jazzer. -->
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
