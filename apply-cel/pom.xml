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
    <shaded>dev.fieldwise.cel.internal.shaded</shaded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>apply-handler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The jar holds its own copy, so users' builds need not get it. After an update, see META-INF/licenses/README.md. -->
    <dependency>
      <groupId>dev.cel</groupId>
      <artifactId>cel</artifactId>
      <version>0.15.0</version>
      <optional>true</optional>
      <exclusions>
        <!-- It only converts syntax trees to an older wire format. -->
        <exclusion>
          <groupId>dev.cel</groupId>
          <artifactId>v1alpha1</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.fieldwise</groupId>
      <artifactId>test-vectors</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Else a second build would take the jar with the libraries for the plain one. -->
          <forceCreation>true</forceCreation>
          <archive>
            <!-- No module-info.java: dev.cel's jars share packages, so no module can be compiled against them. -->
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
        </executions>
      </plugin>
      <plugin>
        <!-- CEL loads on no protobuf older than its own, and Quarkus and the official Java client pin older ones. -->
        <!-- minimizeJar would save a fifth, but fails in "mvn test", where the other modules are folders. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>dev.cel</include>
                  <include>com.google.protobuf</include>
                  <include>com.google.guava</include>
                  <include>org.antlr</include>
                  <include>org.threeten</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>dev.cel:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>com.google.*:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>module-info.class</exclude>
                    <exclude>**/*.proto</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.*:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>dev.cel.</pattern>
                  <shadedPattern>${shaded}.cel.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>cel.parser.internal.</pattern>
                  <shadedPattern>${shaded}.grammar.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.protobuf.</pattern>
                  <shadedPattern>${shaded}.protobuf.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.common.</pattern>
                  <shadedPattern>${shaded}.guava.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.thirdparty.</pattern>
                  <shadedPattern>${shaded}.guava.thirdparty.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.antlr.</pattern>
                  <shadedPattern>${shaded}.antlr.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.threeten.</pattern>
                  <shadedPattern>${shaded}.threeten.</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>dist</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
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
    </profile>
  </profiles>
</project>
