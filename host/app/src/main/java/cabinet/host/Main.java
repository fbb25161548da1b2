package cabinet.host;

import cabinet.api.Activity;
import cabinet.host.cli.Commands;
import cabinet.system.files.Installation;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.Streams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code cabinet} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    run(List.of(args), null);
  }

  /** What {@link cabinet.api.Cabinet#play} calls, by this name, in every release. */
  public static void play(Activity own, String[] args) {
    run(Commands.wordsForOwn(own, List.of(args)), own);
  }

  private static void run(List<String> words, @Nullable Activity own) {
    Streams streams = Streams.ofProcess();
    ShutdownHook.install(streams);
    Map<String, String> environment = System.getenv();
    if (Boolean.getBoolean("cabinet.ascii")) {
      environment = new HashMap<>(environment);
      // The launcher gave Java a UTF-8 locale, but the terminal has the one that the person set.
      environment.put("LC_ALL", "C");
    }
    ShutdownHook.exit(new Commands(streams, environment, Installation.plugins(), own).run(words));
  }
}
