<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fieldwise</groupId>
    <artifactId>fieldwise-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fieldwise-fabric8</artifactId>
  <name>fieldwise-fabric8</name>
  <description>Typed previews and applies for fabric8's models, and a matcher for the Java Operator SDK</description>

  <dependencies>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>apply-handler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-client-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>crd-generator-api-v2</artifactId>
      <version>${fabric8.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.javaoperatorsdk</groupId>
      <artifactId>operator-framework-core</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>apply-server</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-httpclient-jdk</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- No module-info.java: fabric8 and the Operator SDK declare no module names, and the user picks their versions. -->
            <manifestEntries>
              <Automatic-Module-Name>dev.fieldwise.fabric8</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
