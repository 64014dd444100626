<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fieldwise</groupId>
    <artifactId>fieldwise-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>apply-cel</artifactId>
  <name>apply-cel</name>
  <description>Kubernetes' CEL, for the rules of custom kinds and the expressions in built-in ones</description>

  <properties>
    <!-- All of it is internal. -->
    <japicmp.skip>true</japicmp.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>apply-handler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cel</groupId>
      <artifactId>cel</artifactId>
      <version>0.15.0</version>
      <exclusions>
        <!-- It only converts syntax trees to an older wire format. -->
        <exclusion>
          <groupId>dev.cel</groupId>
          <artifactId>v1alpha1</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Named here so that, in a user's build, it is nearer than jetcd's protobuf 3, on which CEL does not load. -->
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- No module-info.java: dev.cel's jars share packages, so they work only on the class path. -->
            <manifestEntries>
              <Automatic-Module-Name>dev.fieldwise.cel</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
        <executions>
          <!-- apply-server requires this module, and only a jar can be an automatic one. So "mvn compile" makes it too. -->
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>module</id>
            <phase>compile</phase>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
          <!-- There is no class to document, and a repository wants this jar all the same. -->
          <execution>
            <id>javadoc</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>javadoc</classifier>
              <classesDirectory>src/main/javadoc</classesDirectory>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
