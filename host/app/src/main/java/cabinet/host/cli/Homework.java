package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.system.source.Sources;
import cabinet.tools.marking.Compiled;
import cabinet.tools.marking.Suite;
import cabinet.tools.submission.Assignment;
import cabinet.tools.submission.Submission;
import cabinet.tools.submission.SubmittedFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --main}, {@code --with} and {@code --model} say, to {@code test} and {@code mark}.
 */
record Homework(Assignment assignment, @Nullable Compiled model, Collection<String> modelSources) {
  /**
   * Reads the teacher's files, and compiles the model into a folder.
   *
   * @param flags returns a flag's value, or null
   * @throws BadInput if any of them is wrong
   */
  static Homework read(
      Suite suite, Function<Flag, @Nullable String> flags, ActivityFinder finder, Path work)
      throws IOException {
    Assignment assignment =
        new Assignment(
            mainClass(flags.apply(Flag.MAIN)),
            suite.needsActivity(),
            suite.classNames(),
            overlay(flags.apply(Flag.WITH)));
    String word = flags.apply(Flag.MODEL);
    if (word == null) {
      return new Homework(assignment, null, List.of());
    }
    // A model is a path, so a folder's bare name is one too.
    word = Files.isDirectory(InputFiles.path(word)) ? word + File.separator : word;
    if (!isHandIn(word)) {
      return new Homework(assignment, Compiled.of(finder.pathOf(word, work)), List.of());
    }
    Submission model = Submission.at(InputFiles.path(word), assignment, work);
    if (!model.problem().isEmpty() || model.doubtful()) {
      String reason =
          model.problem().isEmpty() ? String.join("\n", model.notes()) : model.problem();
      throw new BadInput("the model answer cannot be used, so nobody was marked. " + reason);
    }
    return new Homework(
        assignment.orMain(model.main()), model.compiled(), model.sources().values());
  }

  /** Returns whether a word names source as a student might hand it in, and no plugin. */
  static boolean isHandIn(String word) {
    Path path = InputFiles.path(word);
    if (!Files.isDirectory(path)) {
      return word.matches("(?is).+\\.(java|java\\.txt|zip)");
    }
    return ActivityFinder.isPath(word) && (Sources.isAt(path) || !holdsJars(path));
  }

  private static boolean holdsJars(Path folder) {
    String[] names =
        folder.toFile().list((parent, name) -> name.toLowerCase(Locale.ROOT).endsWith(".jar"));
    return names != null && names.length > 0;
  }

  private static String mainClass(@Nullable String word) {
    String name = word == null ? "" : word.replaceFirst("\\.java$", "");
    if (word != null && !name.matches("[\\p{javaJavaIdentifierPart}.]+")) {
      throw new BadInput("--main needs the name of a class, and '" + word + "' is not one");
    }
    return name;
  }

  private static Map<String, byte[]> overlay(@Nullable String word) {
    if (word == null) {
      return Map.of();
    } else if (!Files.isDirectory(InputFiles.path(word))) {
      throw new BadInput("--with needs a folder, and '" + word + "' is not one");
    }
    return SubmittedFiles.at(InputFiles.path(word)).files();
  }
}
