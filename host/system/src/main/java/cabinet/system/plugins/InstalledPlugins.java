package cabinet.system.plugins;

import cabinet.system.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The plugin folders, and their {@link Catalogue}, which is read when it is first wanted. */
public final class InstalledPlugins {
  private final Path ownFolder;
  private final List<Path> folders;
  private final List<Path> extraFolders;
  private final Path cache;
  private final ChildProbes children;
  private final Trust trust;
  private volatile @Nullable Catalogue catalogue;

  /** Takes the product's own plugin folder, and the folders that the command line adds. */
  public InstalledPlugins(
      Path ownFolder, Folders user, List<Path> extraFolders, ChildProbes children, Trust trust) {
    this.ownFolder = ownFolder.toAbsolutePath().normalize();
    folders = new ArrayList<>(List.of(this.ownFolder, user.plugins()));
    this.extraFolders = new ArrayList<>(extraFolders);
    this.extraFolders.removeAll(folders);
    folders.addAll(extraFolders);
    cache = user.cache();
    this.children = children;
    this.trust = trust;
  }

  /** Returns the folders. Of two plugins with one id and version, the later one wins. */
  public List<Path> folders() {
    return folders;
  }

  public Catalogue catalogue() {
    Catalogue known = catalogue;
    if (known == null) {
      known = scan(false);
      catalogue = known;
    }
    return known;
  }

  /** Has {@link #catalogue} return a newer scan. */
  public void use(Catalogue newer) {
    catalogue = newer;
  }

  /**
   * Reads the folders again. Any thread may call this.
   *
   * @param scansOwn whether to find what the product's own plugins reach for, too
   */
  public Catalogue scan(boolean scansOwn) {
    Set<Path> distinct = new LinkedHashSet<>();
    for (Path folder : folders) {
      distinct.remove(folder);
      distinct.add(folder);
    }
    Catalogue found = new Catalogue(trust);
    for (Path folder : distinct) {
      found.addFolder(
          folder,
          cache,
          folder.equals(ownFolder)
              ? new Examiner(null, scansOwn, true)
              : new Examiner(children, true, false));
    }
    return found;
  }

  /**
   * Lists one plugin that a person names by its path.
   *
   * @param inHost whether its code is about to run with the person's rights in any case
   */
  public Catalogue at(Path jarOrFolder, boolean inHost) {
    Path path = jarOrFolder.toAbsolutePath().normalize();
    boolean own = ownFolder.equals(path.getParent());
    Plugin plugin = new Plugin(PluginFile.at(path), cache, own);
    Examiner examiner = new Examiner(own || inHost ? null : children, !own, own);
    Catalogue found = new Catalogue(trust);
    found.add(plugin, new PluginCache(cache, path, examiner).describe(List.of(plugin)).get(0));
    return found;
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
