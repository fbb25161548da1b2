package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.system.files.ResultFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.plugins.Catalogue;
import cabinet.system.source.Sources;
import cabinet.tools.authoring.Packer;
import cabinet.tools.authoring.Project;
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

  static void create(Wiring wiring, Arguments arguments) {
    Path folder = InputFiles.path(arguments.word(Command.NEW));
    arguments.end();
    Path game = new Project(folder).write();
    String path = ActivityFinder.isPath(folder.toString()) ? folder.toString() : "./" + folder;
    String next =
        """
        Wrote a game, which is yours to change: %s

          Play it   cabinet %2$s
          Test it   cabinet test %2$s %2$s/tests
        """;
    wiring.streams().print(next.formatted(game, path));
  }

  static void pack(Wiring wiring, Arguments arguments) {
    String word = arguments.word(Command.PACK);
    arguments.end();
    Path source = InputFiles.path(word);
    ResultFiles.Result output = wiring.result(Flag.OUTPUT);
    if (output == null) {
      throw new BadInput("name the jar to write. Usage: cabinet " + Command.PACK.usage());
    }
    Path jar = output.file();
    if (!jar.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
      throw new BadInput("-o needs a name that ends in .jar, not '" + jar.getFileName() + "'");
    } else if (!Files.exists(source)) {
      throw InputFiles.unreadable(word, new NoSuchFileException(word));
    } else if (!Sources.isAt(source)) {
      throw new BadInput(word + " is not a .java file, or a folder that has one");
    }
    byte[] content = Packer.pack(new Sources(source));
    try {
      List<String> ids = idsIn(wiring, word, content);
      output.write(content);
      wiring.streams().print("Packed " + String.join(", ", ids) + " into " + jar);
      wiring.streams().print("To install it, copy it to " + wiring.folders().plugins());
    } catch (IOException e) {
      throw SafeFiles.unwritable(jar.toString(), e);
    }
  }

  /** Loads the jar as any Cabinet will, so that a bad one never replaces a good one. */
  private static List<String> idsIn(Wiring wiring, String word, byte[] content) throws IOException {
    Path trial = Files.createTempFile("cabinet", ".jar");
    try {
      Catalogue catalogue = Catalogue.of(Files.write(trial, content), wiring.folders().cache());
      if (!catalogue.problems().isEmpty()) {
        throw new BadInput(word + " " + catalogue.problems().get(0).reason());
      }
      List<String> ids = new ArrayList<>();
      catalogue.activities().forEach(activity -> ids.add(activity.id()));
      catalogue.renderers().forEach(renderer -> ids.add(renderer.id()));
      catalogue.speakers().forEach(speaker -> ids.add(speaker.id()));
      return ids;
    } finally {
      Files.deleteIfExists(trial);
    }
  }
}
