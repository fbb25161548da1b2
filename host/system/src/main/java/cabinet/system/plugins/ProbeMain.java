package cabinet.system.plugins;

import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.child.ChildJvm;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The program of a child that describes plugins. It sends their descriptions in order. */
public final class ProbeMain {
  private ProbeMain() {}

  public static void main(String[] args) {
    InputStream in = System.in;
    OutputStream out = ChildJvm.becomeChild();
    try {
      WireReader request = WireReader.receive(in);
      List<Plugin> plugins = new ArrayList<>();
      for (int left = request.count(); left > 0; left--) {
        List<Path> jars = new ArrayList<>();
        for (String name : request.texts()) {
          jars.add(Path.of(name));
        }
        plugins.add(new Plugin(new PluginFile(jars.get(0), jars, ""), null, false));
      }
      for (Iterator<PluginContents> found = PluginProbe.inTurn(plugins); found.hasNext(); ) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        found.next().write(new DataOutputStream(bytes));
        new WireWriter().bytes(bytes.toByteArray()).sendTo(out);
      }
    } catch (IOException e) {
      // The host has gone.
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
