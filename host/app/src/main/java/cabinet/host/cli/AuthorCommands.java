package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.host.authoring.Packer;
import cabinet.host.authoring.Project;
import cabinet.host.authoring.Sources;
import cabinet.host.lookup.Activities;
import cabinet.host.plugins.Catalogue;
import cabinet.host.process.Host;
import cabinet.host.storage.SafeFiles;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** {@code cabinet new} and {@code cabinet pack}. */
final class AuthorCommands {
  private AuthorCommands() {}

  static void create(Host host, Arguments arguments) {
    Path folder = UserFiles.path(arguments.word(Command.NEW));
    arguments.end();
    Path game = new Project(folder).write();
    String path = Activities.isPath(folder.toString()) ? folder.toString() : "./" + folder;
    String next =
        """
        Wrote a game, which is yours to change: %s

          Play it   cabinet %2$s
          Test it   cabinet test %2$s %2$s/tests
        """;
    host.streams().print(next.formatted(game, path));
  }

  static void pack(Host host, Arguments arguments) {
    String word = arguments.word(Command.PACK);
    arguments.end();
    Path source = UserFiles.path(word);
    Path jar = arguments.output(Flag.OUTPUT);
    if (jar == null) {
      throw new BadInput("name the jar to write. Usage: cabinet " + Command.PACK.usage());
    } else if (!jar.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
      throw new BadInput("-o needs a name that ends in .jar, not '" + jar.getFileName() + "'");
    } else if (!Files.exists(source)) {
      throw UserFiles.unreadable(word, new NoSuchFileException(word));
    } else if (!Sources.isAt(source)) {
      throw new BadInput(word + " is not a .java file, or a folder that has one");
    }
    byte[] content = Packer.pack(new Sources(source));
    try {
      List<String> ids = idsIn(host, word, content);
      SafeFiles.write(jar, content);
      host.streams().print("Packed " + String.join(", ", ids) + " into " + jar);
      host.streams().print("To install it, copy it to " + host.folders().plugins());
    } catch (IOException e) {
      throw UserFiles.unwritable(jar.toString(), e);
    }
  }

  /** Loads the jar as any Cabinet will, so that a bad one never replaces a good one. */
  private static List<String> idsIn(Host host, String word, byte[] content) throws IOException {
    Path trial = Files.createTempFile("cabinet", ".jar");
    try {
      Catalogue catalogue = Catalogue.of(Files.write(trial, content), host.folders().cache());
      if (!catalogue.problems().isEmpty()) {
        throw new BadInput(word + " " + catalogue.problems().get(0).reason());
      }
      List<String> ids = new ArrayList<>();
      catalogue.activities().forEach(activity -> ids.add(activity.id()));
      catalogue.renderers().forEach(renderer -> ids.add(renderer.id()));
      return ids;
    } finally {
      Files.deleteIfExists(trial);
    }
  }
}
