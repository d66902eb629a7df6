<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.construe</groupId>
    <artifactId>construe</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>construe-assets</artifactId>
  <description>Trained weights, inventories, explanations and model cards</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Weights hardly shrink, and would have to be inflated at every launch. -->
          <archive>
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
