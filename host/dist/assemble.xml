<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out the product. Maven calls this once every jar is built. -->
<project name="assemble">
  <property name="checkout" location="../.."/>
  <property name="product" location="target/cabinet"/>
  <property name="image" location="target/cabinet-image"/>
  <!-- A zip holds local times, and Ant reads this form as local, so the bytes are the same everywhere. -->
  <property name="time" value="12/25/2026 12:00 PM"/>

  <!-- A jar that is not compressed starts sooner, and makes the zip smaller. -->
  <macrodef name="store">
    <attribute name="jar"/>
    <attribute name="as"/>
    <sequential>
      <!-- Copied straight from a jar, an entry could keep a time of its own. -->
      <delete dir="target/unpacked"/>
      <unzip src="@{jar}" dest="target/unpacked"/>
      <zip destfile="${product}/@{as}" basedir="target/unpacked" compress="false"
           modificationtime="${time}"/>
    </sequential>
  </macrodef>

  <macrodef name="plugin">
    <attribute name="kind"/>
    <attribute name="name"/>
    <sequential>
      <store jar="${checkout}/plugins/@{kind}/@{name}/target/cabinet-@{name}.jar"
             as="plugins/cabinet-@{name}.jar"/>
    </sequential>
  </macrodef>

  <macrodef name="library">
    <attribute name="name"/>
    <attribute name="module"/>
    <sequential>
      <copy file="${checkout}/@{module}/target/@{name}.jar" todir="${product}/lib"/>
      <!-- Older than the classes, or javac -cp 'lib/*' would compile these in their place. -->
      <zip destfile="${product}/lib/@{name}-sources.jar" modificationtime="01/01/2000 12:00 PM"
           basedir="${checkout}/@{module}/src/main/java"/>
    </sequential>
  </macrodef>

  <macrodef name="archive">
    <attribute name="kind"/>
    <sequential>
      <exec executable="sh" osfamily="unix" dir="${product}">
        <arg value="lib/make-archive"/>
        <arg value="${java.home}/bin/java"/>
        <arg line="cabinet.jar .class-data @{kind}"/>
      </exec>
    </sequential>
  </macrodef>

  <!-- The descriptors in the jars list their packages, which the ones from javac do not. -->
  <target name="descriptors">
    <property name="descriptors" location="target/classes/META-INF/cabinet"/>
    <copy tofile="${descriptors}/cabinet.api.module" overwrite="true">
      <zipentry zipfile="${checkout}/api/target/cabinet-api.jar" name="module-info.class"/>
    </copy>
    <java classname="cabinet.boot.MergeModules" classpath="target/classes:${org.ow2.asm:asm:jar}"
          fork="true" failonerror="true">
      <arg file="${descriptors}/cabinet.host.module"/>
      <arg file="${checkout}/host/engine/target/cabinet-engine.jar"/>
      <arg file="${checkout}/host/match/target/cabinet-match.jar"/>
      <arg file="${checkout}/host/ui/target/cabinet-ui.jar"/>
      <arg file="${checkout}/host/system/target/cabinet-system.jar"/>
      <arg file="${checkout}/host/tools/target/cabinet-tools.jar"/>
      <arg file="${checkout}/host/serve/target/cabinet-serve.jar"/>
      <arg file="${checkout}/host/app/target/cabinet-host.jar"/>
      <arg file="${de.siegmar:fastcsv:jar}"/>
      <arg file="${org.ow2.asm:asm:jar}"/>
      <arg file="${org.ow2.asm:asm-tree:jar}"/>
      <arg file="${org.ow2.asm:asm-analysis:jar}"/>
    </java>
  </target>

  <target name="folder">
    <delete dir="${product}"/>
    <copy todir="${product}">
      <fileset dir="src/main/product"/>
      <fileset file="${checkout}/LICENSE"/>
      <fileset dir="${checkout}" includes="*.md docs/** examples/**" excludes="**/target/**"/>
    </copy>
    <chmod file="${product}/bin/cabinet" perm="755"/>
    <store jar="target/cabinet.jar" as="cabinet.jar"/>
    <plugin kind="renderers" name="awt"/>
    <plugin kind="renderers" name="console"/>
    <plugin kind="speakers" name="javasound"/>
    <plugin kind="activities" name="cmyk"/>
    <plugin kind="activities" name="dots-and-boxes"/>
    <plugin kind="activities" name="pixel-art"/>
    <plugin kind="activities" name="rpssl"/>
    <plugin kind="activities" name="shape-invasion"/>
    <plugin kind="activities" name="snake"/>
    <plugin kind="activities" name="sokoban"/>
    <plugin kind="activities" name="tetris"/>
    <library name="cabinet-api" module="api"/>
    <library name="cabinet-engine" module="host/engine"/>
    <library name="cabinet-testkit" module="host/testkit"/>
    <!-- Only export reads these. -->
    <copy file="${checkout}/host/web/target/cabinet-web.jar" todir="${product}/lib/web"/>
    <copy file="${checkout}/host/export/src/main/resources/cabinet/export/notices.txt"
          tofile="${product}/lib/web/NOTICE"/>
    <copy todir="${product}/lib/web/compiler">
      <file file="${checkout}/host/export/target/cabinet-export.jar"/>
      <fileset dir="${checkout}/host/export/target/dependency"/>
    </copy>
    <!-- Only serve loads these. -->
    <copy todir="${product}/lib/serve">
      <file file="${checkout}/host/network/target/cabinet-network.jar"/>
      <fileset dir="${checkout}/host/network/target/dependency"/>
    </copy>
    <!-- Only a teacher's JUnit tests load these, in a child JVM. -->
    <copy todir="${product}/lib/junit">
      <file file="${checkout}/host/junit/target/cabinet-junit.jar"/>
      <file file="${org.junit.jupiter:junit-jupiter-api:jar}"/>
      <file file="${org.junit.jupiter:junit-jupiter-engine:jar}"/>
      <file file="${org.junit.jupiter:junit-jupiter-params:jar}"/>
      <file file="${org.junit.platform:junit-platform-commons:jar}"/>
      <file file="${org.junit.platform:junit-platform-engine:jar}"/>
      <file file="${org.junit.platform:junit-platform-launcher:jar}"/>
      <file file="${org.opentest4j:opentest4j:jar}"/>
      <file file="${org.apiguardian:apiguardian-api:jar}"/>
    </copy>
  </target>

  <target name="zip" depends="folder,extras">
    <property name="zip" location="${product}-${version}.zip"/>
    <delete file="${zip}"/>
    <zip destfile="${zip}" modificationtime="${time}">
      <zipfileset dir="${product}" prefix="cabinet" excludes="bin/cabinet"/>
      <zipfileset dir="${product}" prefix="cabinet" includes="bin/cabinet" filemode="755"/>
    </zip>
  </target>

  <!-- The launcher would make these on its first use, while someone is playing. -->
  <target name="archives" depends="zip">
    <archive kind="text"/>
    <archive kind="window"/>
  </target>

  <!-- Every module of Java SE stays, since a plugin may require any of them. SSH needs jdk.crypto.ec. -->
  <target name="image">
    <delete dir="${image}"/>
    <copy todir="${image}">
      <fileset dir="${product}" excludes=".class-data/"/>
    </copy>
    <chmod file="${image}/bin/cabinet" perm="755"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.se,jdk.compiler,jdk.zipfs,jdk.unsupported,jdk.charsets,jdk.crypto.ec"/>
      <arg line="--no-header-files --no-man-pages --output"/>
      <arg file="${image}/runtime"/>
    </exec>
    <exec executable="${image}/runtime/bin/java" failonerror="true">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <!-- -Dquick leaves these out, so that a first ./cabinet starts sooner. -->
  <target name="extras" unless="quick">
    <parallel>
      <antcall target="javadoc"/>
      <!-- The page is compiled again only when something that it is made from has changed. -->
      <java classname="cabinet.tools.export.ServedPage" classpath="${product}/cabinet.jar"
            fork="true" failonerror="true">
        <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m"/>
        <arg file="${product}"/>
        <arg file="target/served-page"/>
      </java>
    </parallel>
  </target>

  <!-- A sentence says what a method takes and returns, so @param and @return are not demanded. -->
  <target name="javadoc">
    <exec executable="${java.home}/bin/javadoc" failonerror="true">
      <arg line="-quiet -Werror -Xdoclint:all,-missing -notimestamp -encoding UTF-8"/>
      <arg value="-d"/>
      <arg file="${product}/docs/api"/>
      <arg line="-doctitle Cabinet --module cabinet.api,cabinet.testkit"/>
      <arg value="-J-XX:TieredStopAtLevel=1"/>
      <arg value="-J-XX:+UseSerialGC"/>
      <arg value="--module-source-path=cabinet.api=${checkout}/api/src/main/java"/>
      <arg value="--module-source-path=cabinet.testkit=${checkout}/host/testkit/src/main/java"/>
      <arg value="--module-path"/>
      <arg path="${product}/lib/cabinet-engine.jar:${org.jspecify:jspecify:jar}"/>
    </exec>
  </target>
</project>
