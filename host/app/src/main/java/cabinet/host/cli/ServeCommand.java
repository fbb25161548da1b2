package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.render.Renderer;
import cabinet.engine.facts.Json;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Options;
import cabinet.serve.Network;
import cabinet.serve.NetworkLoader;
import cabinet.serve.Server;
import cabinet.serve.room.Choice;
import cabinet.serve.room.Links;
import cabinet.serve.store.ServerStore;
import cabinet.system.files.Installation;
import cabinet.system.files.SafeFiles;
import cabinet.system.os.Failure;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.SystemClock;
import cabinet.system.plugins.FolderWatch;
import cabinet.tools.export.ServedPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;

/** {@code cabinet serve}: the installed activities, for browsers and for SSH. */
final class ServeCommand implements Network.Parts {
  private static final int USUAL_PORT = 8080;
  private static final int USUAL_SSH_PORT = 2222;

  private final Wiring wiring;
  private final Server server;
  private final Renderer terminal;
  private final CompletableFuture<byte[]> page = new CompletableFuture<>();

  private ServeCommand(Wiring wiring) {
    this.wiring = wiring;

    terminal = wiring.renderers().terminal();
    server = new Server(store(), wiring.finder(), new SystemClock(), this::warn, this::log);
  }

  static void run(Wiring wiring, Arguments arguments) {
    arguments.end();
    ServerAddress address =
        new ServerAddress(arguments.value(Flag.BIND), arguments.value(Flag.URL));
    int port = port(arguments, Flag.PORT, USUAL_PORT);
    int sshPort = port(arguments, Flag.SSH_PORT, USUAL_SSH_PORT);
    new ServeCommand(wiring).serve(address, port, sshPort, arguments.has(Flag.JSON));
  }

  private static int port(Arguments arguments, Flag flag, int usual) {
    String text = arguments.value(flag);
    return text == null ? usual : (int) Options.number(flag.word(), text, 0, 65_535);
  }

  private ServerStore store() {
    Path folder = wiring.folders().server();
    try {
      return new ServerStore(folder, this::warn);
    } catch (IOException e) {
      throw new Failure(
          "the server cannot keep its files in " + folder + ": " + SafeFiles.reason(e));
    }
  }

  private void warn(String message) {
    wiring.warnings().warn(message);
  }

  private void log(Throwable fault) {
    if (!(fault instanceof ActivityFailure failure)) {
      wiring.streams().printError(wiring.crashes().reportOwn(fault));
    } else if (failure.kind() != ActivityFailure.Kind.CANCELLED) {
      wiring.streams().printError(wiring.crashes().report(failure));
    }
  }

  /** Returns only once a signal has stopped the server. Any failure ends the process. */
  private void serve(ServerAddress address, int port, int sshPort, boolean json) {
    Network network = NetworkLoader.load(Installation.libraries().resolve("serve"));
    Flag opening = Flag.PORT;
    try {
      int web = network.listenForBrowsers(server, this, address.at(port));
      opening = Flag.SSH_PORT;
      int ssh = network.listenForTerminals(server, this, address.at(sshPort));
      server.reachedAt(new Links(address.web(web), ssh));
    } catch (IOException e) {
      throw address.cannotListen(opening, opening == Flag.PORT ? port : sshPort, e);
    }
    FolderWatch watch = FolderWatch.start(wiring.plugins().folders(), this::pluginsChanged);
    Semaphore stopped = new Semaphore(0);
    ShutdownHook.onStop(
        () -> {
          watch.close();
          server.close();
          network.close();
          stopped.release();
        });
    announce(address, json);
    Path product = Installation.jar().resolveSibling("");
    page.complete(ServedPage.load(product, cache(), wiring.streams().err()::println));
    stopped.acquireUninterruptibly();
  }

  private void pluginsChanged() {
    wiring.plugins().use(wiring.plugins().scan(false));
    server.pluginsChanged();
  }

  private void announce(ServerAddress address, boolean json) {
    Links links = server.links();
    String code = server.store().code();
    if (json) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("url", links.link(code));
      fields.put("sshPort", links.sshPort());
      fields.put("code", code);
      wiring.streams().print(Json.write(fields));
    } else {
      wiring
          .streams()
          .print(
              """
              Cabinet is open to anyone who has one of these:

                In a browser   %s
                In a terminal  %s

              %s Ctrl-C stops it."""
                  .formatted(links.link(code), links.sshLine(code), address.reach()));
    }
    wiring
        .sandbox()
        .obstacle()
        .ifPresent(
            why ->
                warn(
                    "nothing can be confined here: "
                        + why
                        + ". A jar that reaches outside is served only once you trust it"));
  }

  @Override
  public byte[] page() {
    return page.join();
  }

  @Override
  public Renderer terminal() {
    return terminal;
  }

  @Override
  public Path cache() {
    return wiring.folders().cache();
  }

  /**
   * Only an installed id and its own options are read, and never a path or a flag of the host's.
   */
  @Override
  public Choice choice(List<String> words) {
    Arguments arguments = new Arguments(words);
    arguments.extract(List.of(Flag.SEED, Flag.NEW, Flag.RESUME, Flag.DAILY, Flag.HELP));
    String id = arguments.word();
    if (id == null) {
      throw new BadInput("after the address comes an activity's id, and then its options");
    }
    Info info = server.library().open(id).info();
    if (arguments.has(Flag.HELP)) {
      StringJoiner usage = new StringJoiner(" ", id + " takes ", "");
      Options.shown(info)
          .forEach(it -> usage.add(("--" + it.name() + " " + Usage.argument(it)).strip()));
      throw new BadInput(usage.add("--seed N --daily --new --resume").toString());
    }
    Map<String, String> options = arguments.options(info);
    return new Choice(
        id,
        options,
        arguments.seed(),
        arguments.isDaily(),
        arguments.has(Flag.NEW),
        arguments.has(Flag.RESUME));
  }
}
