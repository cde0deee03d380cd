<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>trihop</groupId><artifactId>trihop</artifactId><version>0.1.0-SNAPSHOT</version></parent>
  <artifactId>trihop-engine</artifactId>
  <description>Networks, kernels, methods and selection.</description>

  <dependencies>
    <dependency><groupId>it.unimi.dsi</groupId><artifactId>fastutil-core</artifactId><version>8.5.18</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The suite runs on the plain loops, and again at each vector width. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration><systemPropertyVariables><trihop.vectors>off</trihop.vectors></systemPropertyVariables></configuration>
          </execution>
          <execution>
            <id>128-bit</id>
            <goals><goal>test</goal></goals>
            <configuration><systemPropertyVariables><trihop.vectors>128</trihop.vectors></systemPropertyVariables></configuration>
          </execution>
          <execution>
            <id>256-bit</id>
            <goals><goal>test</goal></goals>
            <configuration><systemPropertyVariables><trihop.vectors>256</trihop.vectors></systemPropertyVariables></configuration>
          </execution>
          <execution>
            <id>512-bit</id>
            <goals><goal>test</goal></goals>
            <configuration><systemPropertyVariables><trihop.vectors>512</trihop.vectors></systemPropertyVariables></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
