package cabinet.system.files;

import cabinet.api.BadInput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The files that one command's flags name for its results. It is told of every file that the
 * command uses, and refuses to write a result over any of them, by whatever name or link.
 */
public final class ResultFiles implements Consumer<Path> {
  private static final Path STDOUT = Path.of("/dev/stdout");

  private final OutputStream stdout;
  private final List<Result> declared = new ArrayList<>();
  private final Set<Path> used = Collections.synchronizedSet(new HashSet<>());

  /** Takes the real standard output, which a result may be sent to as well. */
  public ResultFiles(OutputStream stdout) {
    this.stdout = stdout;
  }

  /** Notes a file that the command reads, or that its activity writes. */
  @Override
  public void accept(Path input) {
    used.add(input);
  }

  /**
   * Takes the file of a flag.
   *
   * @throws BadInput now, if it could not be written later
   */
  public Result declare(String flag, String name) {
    Path file = InputFiles.path(name).toAbsolutePath();
    if (Files.isDirectory(file)) {
      throw new BadInput(flag + " needs the name of a file, and '" + name + "' is a folder");
    } else if (!Files.isDirectory(file.resolveSibling(""))) {
      throw new BadInput(name + " cannot be written: there is no folder " + file.getParent());
    }
    for (Result other : declared) {
      if (isSame(other.file, file)
          && !isSame(file, STDOUT)
          && (Files.isRegularFile(file) || !Files.exists(file))) {
        throw new BadInput(
            other.flag + " and " + flag + " both name " + name + ". Give each its own");
      }
    }
    Result result = new Result(flag, name, file);
    declared.add(result);
    result.check();
    return result;
  }

  /**
   * Checks every result against the files that have been used so far.
   *
   * @throws BadInput if one would replace an input
   */
  public void check() {
    for (Result result : declared) {
      result.check();
    }
  }

  private static boolean isSame(Path one, Path other) {
    try {
      return one.normalize().equals(other.normalize()) || Files.isSameFile(one, other);
    } catch (IOException e) {
      return false;
    }
  }

  /** One file for a result. */
  public final class Result {
    private final String flag;
    private final String name;
    private final Path file;

    private Result(String flag, String name, Path file) {
      this.flag = flag;
      this.name = name;
      this.file = file;
    }

    public Path file() {
      return file;
    }

    /** A script or source is refused by its ending, as when the name is left out before tests/*. */
    private void check() {
      if (!Files.isRegularFile(file)) {
        return;
      }
      boolean isInput = name.endsWith(".script") || name.endsWith(".java");
      for (Path input : List.copyOf(used)) {
        isInput |= isSame(input, file);
      }
      if (isInput) {
        throw new BadInput(
            flag + " would replace " + name + ", which is an input. Give it another name");
      }
    }

    /** Returns whether each write takes the place of the one before, as it does not on a stream. */
    public boolean isReplacedByEachWrite() {
      try {
        return !isSame(file, STDOUT) && !SafeFiles.isStream(file);
      } catch (IOException e) {
        return true;
      }
    }

    public void write(byte[] content) {
      write(out -> out.write(content));
    }

    /**
     * Writes it.
     *
     * @throws BadInput if it cannot be written, or is an input
     */
    public void write(SafeFiles.Bytes content) {
      check();
      try {
        // A second descriptor of a redirected stdout would have an offset of its own.
        if (isSame(file, STDOUT)) {
          content.writeTo(stdout);
        } else {
          SafeFiles.write(file, content);
        }
      } catch (IOException e) {
        throw SafeFiles.unwritable(name, e);
      }
    }
  }
}
