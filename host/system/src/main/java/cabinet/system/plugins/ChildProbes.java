package cabinet.system.plugins;

import cabinet.api.Info;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.child.ChildJvm;
import cabinet.system.child.ChildProcess;
import cabinet.system.child.Sandbox;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes other people's plugins in a child, which is confined wherever that can be done. Many
 * share one child. If it dies, the next plugin is tried in a child of its own, so that only the
 * plugin at fault is blamed.
 */
public final class ChildProbes {
  private static final List<String> FLAGS =
      List.of("-XX:TieredStopAtLevel=1", "-Xmx256m", "-XX:+ExitOnOutOfMemoryError");

  /** What the JVM's exit on a full heap looks like. */
  private static final String OUT_OF_MEMORY = "with exit status 3";

  /** The child times each plugin itself. This is for one that has stopped it from doing so. */
  private static final TimeLimit BACKSTOP =
      TimeLimit.hangAfter(PluginProbe.LIMIT_SECONDS * 1000L + 11_000);

  private final Sandbox sandbox;
  private final Path cache;
  private final OutputStream printed;

  /** Takes the stream for whatever the plugins print. */
  public ChildProbes(Sandbox sandbox, Path cache, OutputStream printed) {
    this.sandbox = sandbox;
    this.cache = cache;
    this.printed = printed;
  }

  boolean isConfined() {
    return sandbox.isAvailable();
  }

  /** Returns the plugins' descriptions, in their order. */
  List<PluginContents> describe(List<Plugin> plugins) {
    try (TempFolder copies = new TempFolder()) {
      List<List<Path>> jars = new ArrayList<>();
      for (Plugin plugin : plugins) {
        jars.add(copy(plugin.jars(), copies.path().resolve(String.valueOf(jars.size()))));
      }
      return describe(jars, List.of(copies.path()));
    } catch (IOException e) {
      // With no room for copies, each child is shown the jars where they are.
      List<List<Path>> jars = plugins.stream().map(Plugin::jars).toList();
      return describe(jars, jars.stream().flatMap(List::stream).toList());
    }
  }

  /** Showing a child one folder is much quicker than showing it hundreds of files. */
  private static List<Path> copy(List<Path> jars, Path folder) throws IOException {
    List<Path> copies = new ArrayList<>();
    for (Path jar : jars) {
      Path parent = copies.isEmpty() ? folder : folder.resolve(String.valueOf(copies.size()));
      Path copy = Files.createDirectories(parent).resolve(jar.getFileName());
      // What cannot be read here is left out, for the probe to find missing.
      copies.add(Files.isRegularFile(jar) && Files.isReadable(jar) ? Files.copy(jar, copy) : copy);
    }
    return copies;
  }

  private List<PluginContents> describe(List<List<Path>> jars, List<Path> readable) {
    List<PluginContents> found = new ArrayList<>();
    for (boolean alone = false; found.size() < jars.size(); ) {
      List<List<Path>> batch = jars.subList(found.size(), alone ? found.size() + 1 : jars.size());
      alone = false;
      try {
        ask(batch, readable, found);
      } catch (ActivityFailure e) {
        if (e.kind() == ActivityFailure.Kind.CANCELLED) {
          throw e;
        }
        alone = batch.size() > 1;
        if (!alone) {
          found.add(blame(e));
        }
      }
    }
    return found;
  }

  private static PluginContents blame(ActivityFailure failure) {
    String what = String.valueOf(failure.getMessage());
    return failure.kind() == ActivityFailure.Kind.HANG
        ? PluginContents.hanging()
        : PluginContents.broken(
            "failed while it was loading: it "
                + (what.endsWith(OUT_OF_MEMORY) ? "ran out of memory" : what));
  }

  private void ask(List<List<Path>> batch, List<Path> readable, List<PluginContents> found) {
    WireWriter request = new WireWriter().number(batch.size());
    batch.forEach(jars -> request.texts(jars.stream().map(Path::toString).toList()));
    ChildJvm jvm = new ChildJvm(FLAGS, cache, isConfined() ? sandbox : null);
    Supervisor supervisor = new Supervisor("cabinet-child");
    try (ChildProcess child = jvm.start(ProbeMain.class, readable, printed)) {
      for (int i = 0; i < batch.size(); i++) {
        WireWriter first = i == 0 ? request : null;
        found.add(supervisor.call(() -> next(child, first), BACKSTOP, null));
      }
    } finally {
      supervisor.release();
    }
  }

  private static PluginContents next(ChildProcess child, @Nullable WireWriter request) {
    try {
      if (request != null) {
        child.send(request);
      }
      byte[] bytes = child.receive().bytes();
      PluginContents found =
          PluginContents.read(new DataInputStream(new ByteArrayInputStream(bytes)));
      for (ProviderInfo each : found.providers()) {
        if (each.isActivity()) {
          checkId(each.id());
        }
      }
      return found;
    } catch (IOException e) {
      throw child.lost(e);
    }
  }

  /** An id becomes the name of a folder. */
  private static void checkId(String id) throws IOException {
    try {
      Info unused = Info.titled("Any").id(id);
    } catch (IllegalArgumentException e) {
      throw WireReader.malformed("an id that no activity can have");
    }
  }
}
