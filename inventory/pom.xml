<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.construe</groupId>
    <artifactId>construe</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>construe-inventory</artifactId>
  <description>Language without tensors: prose, words, tags, edits and constructions</description>

  <dependencies>
    <dependency>
      <groupId>org.construe</groupId>
      <artifactId>construe-assets</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>english-pos-dict</artifactId>
      <version>0.6</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.carrot2</groupId>
      <artifactId>morfologik-speller</artifactId>
      <version>2.1.9</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- CoreNLP's models jar is 474 MB, and the tagger is all that Construe needs from it. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>edu.stanford.nlp</groupId>
                  <artifactId>stanford-corenlp</artifactId>
                  <version>${corenlp.version}</version>
                  <classifier>models</classifier>
                  <includes>**/english-left3words-distsim.tagger</includes>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
