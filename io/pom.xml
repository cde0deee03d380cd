<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>trihop</groupId><artifactId>trihop</artifactId><version>0.1.0-SNAPSHOT</version></parent>
  <artifactId>trihop-io</artifactId>
  <description>Reads networks and lists; writes tables and reports.</description>

  <dependencies>
    <dependency><groupId>trihop</groupId><artifactId>trihop-engine</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.1.0</version></dependency>
    <dependency><groupId>org.dhatim</groupId><artifactId>fastexcel-reader</artifactId><version>0.20.2</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId><version>1.28.0</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.18.0</version></dependency>
    <dependency><groupId>dev.hardwood</groupId><artifactId>hardwood-core</artifactId><version>1.0.1.Final</version></dependency>
    <dependency>
      <groupId>org.xerial.snappy</groupId><artifactId>snappy-java</artifactId><version>1.1.10.8</version><scope>runtime</scope>
    </dependency>
    <dependency><groupId>commons-codec</groupId><artifactId>commons-codec</artifactId><version>1.19.0</version></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.20.0</version></dependency>
    <dependency><groupId>com.fasterxml</groupId><artifactId>aalto-xml</artifactId><version>1.4.0</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.21.0</version></dependency>
    <dependency><groupId>org.apache.arrow</groupId><artifactId>arrow-vector</artifactId></dependency>
    <dependency><groupId>org.apache.arrow</groupId><artifactId>arrow-compression</artifactId></dependency>
    <dependency><groupId>org.apache.arrow</groupId><artifactId>arrow-memory-unsafe</artifactId><scope>runtime</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource>
        <directory>${project.build.directory}/webjars</directory><targetPath>trihop/io/report</targetPath>
        <excludes><exclude>.markers/</exclude></excludes>
      </resource>
    </resources>
    <plugins>
      <!-- The pages need one file of each of these large jars, so that is copied and they are not dependencies. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId><artifactId>echarts</artifactId><version>5.3.1</version>
                  <includes>**/dist/echarts.min.js,**/LICENSE*,**/NOTICE</includes>
                  <fileMappers><org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/></fileMappers>
                  <outputDirectory>${project.build.directory}/webjars/echarts</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId><artifactId>cytoscape</artifactId><version>3.33.1</version>
                  <includes>**/dist/cytoscape.min.js,**/LICENSE</includes>
                  <fileMappers><org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/></fileMappers>
                  <outputDirectory>${project.build.directory}/webjars/cytoscape</outputDirectory>
                </artifactItem>
              </artifactItems>
              <!-- The markers lie with the files, so that a missing folder is unpacked again. -->
              <markersDirectory>${project.build.directory}/webjars/.markers</markersDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
