package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Playable;
import cabinet.engine.script.ScriptLine;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The teacher's files as submissions read them through their context, from any thread. The tests
 * and all code can be withheld: a script that names {@code level1} would otherwise admit {@code
 * level1.script} too.
 */
final class TeachersFiles implements UserFiles {
  private final UserFiles files;
  private final List<Path> tests;
  private final boolean withholds;

  TeachersFiles(UserFiles files, List<Path> tests, boolean withholds) {
    this.files = files;
    this.tests = tests;
    this.withholds = withholds;
  }

  /** Returns the files for one script, given the options that it and the command line set. */
  UserFiles forScript(TestScript script, Playable activity, Map<String, String> options) {
    if (!withholds) {
      return this;
    }
    UserFiles guarded = GuardedFiles.around(this, activity.with(Playable.Rights.LIMITED), options);
    for (ScriptLine line : script.lines()) {
      if (line.step() != null) {
        guarded.named(line.command().text());
      }
    }
    return guarded;
  }

  @Override
  public synchronized byte[] read(String name) {
    if (withholds && isSecret(Path.of(files.locate(name)))) {
      throw new BadInput(name + " may not be read by a submission");
    }
    return files.read(name);
  }

  private boolean isSecret(Path file) {
    try {
      Path real = file.toRealPath();
      for (Path test : tests) {
        if (Files.isSameFile(test, real)) {
          return true;
        }
      }
      return real.toString().matches("(?is).*\\.(java|class|jar|zip|script)");
    } catch (IOException e) {
      return Files.exists(file);
    }
  }

  @Override
  public void write(Map<String, byte[]> written) {
    throw new BadInput("a test cannot change the teacher's files");
  }

  @Override
  public String folder() {
    return files.folder();
  }

  @Override
  public UserFiles forRunIn(String folder) {
    return new TeachersFiles(files.forRunIn(folder), tests, withholds);
  }

  @Override
  public String locate(String name) {
    return files.locate(name);
  }

  @Override
  public boolean exists(String name) {
    return files.exists(name);
  }

  @Override
  public synchronized void recall(List<FileEvent> events) {
    files.recall(events);
  }
}
