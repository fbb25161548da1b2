package cabinet.tools.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;

/**
 * One thing in a zip or a folder, not yet read.
 *
 * @param name its path there, with {@code /} between the parts; it may be anything that a zip holds
 * @param size its length in bytes, which for a zip's entry is only what the zip claims
 */
public record Upload(String name, Kind kind, long size, Content content) {
  /** What it is, and where. */
  public enum Kind {
    FILE,
    ZIP_ENTRY,
    FOLDER,
    LINK
  }

  /** Opens its bytes. */
  public interface Content {
    InputStream open() throws IOException;
  }

  private static final Set<String> CLUTTER = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");

  public Upload named(String other) {
    return new Upload(other, kind, size, content);
  }

  /** Returns whether unpacking it by its name could write outside the folder. */
  public boolean climbsOut() {
    return name.matches("(?s)(/|[A-Za-z]:/).*") || parts().contains("..");
  }

  /** Returns whether a system or an editor made it, and no person. */
  public boolean isClutter() {
    return !climbsOut()
        && parts().stream().anyMatch(part -> part.startsWith(".") || CLUTTER.contains(part));
  }

  private List<String> parts() {
    return List.of(name.split("/", -1));
  }
}
