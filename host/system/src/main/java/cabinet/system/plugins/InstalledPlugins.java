package cabinet.system.plugins;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plugin folders, and their {@link Catalogue}, which is read when it is first wanted. */
public final class InstalledPlugins {
  private final List<Path> folders;
  private final List<Path> extraFolders;
  private final Path cache;
  private @Nullable Catalogue catalogue;

  /** Takes the folders that are always read, and those that the command line adds. */
  public InstalledPlugins(List<Path> usualFolders, List<Path> extraFolders, Path cache) {
    folders = new ArrayList<>(usualFolders);
    this.extraFolders = new ArrayList<>(extraFolders);
    this.extraFolders.removeAll(folders);
    folders.addAll(extraFolders);
    this.cache = cache;
  }

  /** Returns the folders. Of two plugins with one id and version, the later one wins. */
  public List<Path> folders() {
    return folders;
  }

  public Path cache() {
    return cache;
  }

  public Catalogue catalogue() {
    return catalogue == null ? rescan() : catalogue;
  }

  public Catalogue rescan() {
    catalogue = Catalogue.scan(folders, cache);
    return catalogue;
  }

  /**
   * Returns whether an activity is only being tried under the id of one that is installed for good.
   *
   * @param file its jar or folder of jars, or null if it comes from source
   */
  public boolean isDraft(String id, @Nullable Path file) {
    if (file != null
        && !extraFolders.contains(file.getParent())
        && folders.contains(file.getParent())) {
      return false;
    }
    for (Path claimant : catalogue().filesClaiming(id)) {
      if (!claimant.equals(file)
          && (file == null || !extraFolders.contains(claimant.getParent()))) {
        return true;
      }
    }
    return false;
  }
}
