<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <groupId>trihop</groupId>
  <artifactId>trihop</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Finds the protein-protein interactions missing from an interactome.</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <modules>
    <module>engine</module>
    <module>io</module>
    <module>cli</module>
    <module>bench</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Not `release`, which hides the internals that the Vector API's signatures mention. -->
    <maven.compiler.source>25</maven.compiler.source>
    <maven.compiler.target>25</maven.compiler.target>
    <jmh.version>1.37</jmh.version>
    <openblas.version>0.3.31-1.5.13</openblas.version>
    <javacpp.version>1.5.13</javacpp.version>
    <!-- Whose native LAPACK to take. The profiles below choose the host's; -Dlapack.platform chooses another. -->
    <lapack.platform>linux-x86_64</lapack.platform>
    <!-- The tag of the tests that run only with -Pall-tests. -->
    <trihop.skip>slow</trihop.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.5</version>
        <type>pom</type><scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.apache.arrow</groupId><artifactId>arrow-bom</artifactId><version>19.0.0</version>
        <type>pom</type><scope>import</scope>
      </dependency>
      <dependency><groupId>org.bytedeco</groupId><artifactId>openblas</artifactId><version>${openblas.version}</version></dependency>
      <dependency>
        <groupId>org.bytedeco</groupId><artifactId>openblas</artifactId><version>${openblas.version}</version>
        <classifier>${lapack.platform}</classifier>
      </dependency>
      <dependency>
        <groupId>org.bytedeco</groupId><artifactId>javacpp</artifactId><version>${javacpp.version}</version>
        <classifier>${lapack.platform}</classifier>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency>
      <groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive><manifest><addDefaultImplementationEntries>true</addDefaultImplementationEntries></manifest></archive>
          </configuration>
        </plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <!-- Tests go on the class path, where they reach the engine's internal packages. -->
            <useModulePath>false</useModulePath>
            <compilerArgs>
              <arg>--add-modules=jdk.incubator.vector</arg>
              <!-- Inline concatenation spares a short run the start-up of invokedynamic. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>
              --add-modules=jdk.incubator.vector --add-opens=java.base/java.nio=ALL-UNNAMED
              --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED
            </argLine>
            <useModulePath>false</useModulePath>
            <excludedGroups>${trihop.skip}</excludedGroups>
            <systemPropertyVariables>
              <trihop.root>${maven.multiModuleProjectDirectory}</trihop.root>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database=
                jqwik.reporting.onlyfailures=true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <removeUnusedImports/>
              <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>all-tests</id>
      <properties><trihop.skip>none</trihop.skip></properties>
    </profile>
    <!-- Sources and Javadoc beside each library. The launcher's own build, with -Dtrihop.quick, needs neither. -->
    <profile>
      <id>library</id>
      <activation><property><name>!trihop.quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions><execution><goals><goal>jar-no-fork</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <executions><execution><goals><goal>jar</goal></goals></execution></executions>
            <configuration>
              <additionalOptions><option>--add-modules=jdk.incubator.vector</option></additionalOptions>
              <doclint>all,-missing</doclint>
              <detectOfflineLinks>false</detectOfflineLinks>
              <quiet>true</quiet>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The formatter check and Error Prone on all code; NullAway on the packages marked @NullMarked. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.53.0</version>
                </path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-Xlint:all,-incubating,-processing,-classfile,-exports,-requires-automatic</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:ExternalInitAnnotations=org.openjdk.jmh.annotations.State</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>linux-arm64</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><lapack.platform>linux-arm64</lapack.platform></properties>
    </profile>
    <profile>
      <id>macosx-arm64</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><lapack.platform>macosx-arm64</lapack.platform></properties>
    </profile>
    <profile>
      <id>macosx-x86_64</id>
      <activation><os><family>mac</family><arch>x86_64</arch></os></activation>
      <properties><lapack.platform>macosx-x86_64</lapack.platform></properties>
    </profile>
    <profile>
      <id>windows-x86_64</id>
      <activation><os><family>windows</family></os></activation>
      <properties><lapack.platform>windows-x86_64</lapack.platform></properties>
    </profile>
  </profiles>
</project>
