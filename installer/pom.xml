<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.construe</groupId>
    <artifactId>construe</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>construe-installer</artifactId>
  <description>Native packages, made with jlink and jpackage</description>

  <dependencies>
    <dependency>
      <groupId>org.construe</groupId>
      <artifactId>construe-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The parent's scope for it, test, would otherwise keep it out of the package. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- What installer/build gathers before it runs this module: the jars, and a list of their licences. -->
    <profile>
      <id>installer</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.build.directory}/jars</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.7.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <excludedScopes>test</excludedScopes>
                  <excludedGroups>org.construe</excludedGroups>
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
