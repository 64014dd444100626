<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of other libraries an import would bring along. -->
  <groupId>dev.fieldwise</groupId>
  <artifactId>fieldwise-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>fieldwise-bom</name>
  <description>One version for all of Fieldwise's artifacts</description>
  <!-- Whoever releases gives the release.* properties. -->
  <url>${release.url}</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Fieldwise Authors</name>
    </developer>
  </developers>

  <scm>
    <url>${release.scm}</url>
    <connection>scm:git:${release.scm}</connection>
    <developerConnection>scm:git:${release.scm}</developerConnection>
  </scm>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>merge-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>manifest-yaml</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>openapi-schema</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>resource-model</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>kubernetes-kinds</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>apply-handler</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>apply-cel</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>manifest-tools</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>apply-server</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>apply-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>fieldwise-fabric8</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>fieldwise-junit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fieldwise</groupId>
        <artifactId>test-vectors</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- So that "mvn spotless:apply" finds its plugin in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The same as the parent pom's. -->
    <profile>
      <id>release</id>
      <properties>
        <maven.install.skip>true</maven.install.skip>
        <altDeploymentRepository>staging::${release.staging}</altDeploymentRepository>
      </properties>
      <build>
        <plugins>
          <plugin>
            <!-- A published pom must hold the addresses themselves, and not the properties. -->
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.7.0</version>
            <configuration>
              <flattenMode>ossrh</flattenMode>
              <updatePomFile>true</updatePomFile>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <pomElements>
                <dependencyManagement>interpolate</dependencyManagement>
              </pomElements>
            </configuration>
            <executions>
              <execution>
                <phase>process-resources</phase>
                <goals>
                  <goal>flatten</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.7</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-deploy-plugin</artifactId>
            <version>3.1.4</version>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
