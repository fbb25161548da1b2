package cabinet.serve.store;

import cabinet.api.BadInput;
import cabinet.match.profile.Storage;
import cabinet.match.profile.StoredFile;
import cabinet.match.profile.Warnings;
import cabinet.serve.limits.ServerLimits;
import cabinet.system.files.DiskStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/** The server's folder. Any thread may use it. */
public final class ServerStore {
  private static final String OWNER_ONLY = "rwx------";

  private final Path folder;
  private final Warnings owner;
  private final Quota total;
  private final Storage records;
  private final Codes codes;
  private final String code;

  /**
   * Opens the folder, and creates it and the server's code if need be.
   *
   * @param owner takes what the person who runs the server should know
   */
  public ServerStore(Path folder, Warnings owner) throws IOException {
    this.folder = folder;
    this.owner = owner;
    Files.createDirectories(folder);
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString(OWNER_ONLY));
    }
    total = new Quota(folder, ServerLimits.STORED_BYTES, "the server's", null);
    records = storage("shared", ServerLimits.RECORD_BYTES, "the records'");
    codes = new Codes(new LimitedStorage(folder, total), owner);
    StoredFile file = new StoredFile(new DiskStorage(folder), "server.json", owner);
    String stored = file.read("server").getOrDefault("code", "");
    code = stored.isEmpty() ? Codes.random() : stored;
    if (stored.isEmpty() && !file.write("server", Map.of("code", code))) {
      throw new IOException("its code cannot be written");
    }
  }

  static BadInput full() {
    return new BadInput("The server cannot store any more. Tell whoever runs it.");
  }

  private Storage storage(String name, long limit, String whose) {
    Path inside = folder.resolve(name);
    return new LimitedStorage(inside, new Quota(inside, limit, whose, total));
  }

  /** Returns the code that opens the menu. */
  public String code() {
    return code;
  }

  /** Returns the file of the SSH host key. */
  public Path hostKey() {
    return folder.resolve("ssh-host-key");
  }

  /** Returns the storage of the one table of records. */
  public Storage records() {
    return records;
  }

  /** Returns what a code admits to, if anything. */
  public Optional<Pass> pass(String given) {
    return Codes.same(code, given) ? Optional.of(new Pass.Menu()) : codes.find(given);
  }

  /**
   * Returns a visitor, for whom nothing is stored until there is something to keep.
   *
   * @param identity a secret such as a cookie or a proven key, for a pass that is not personal
   */
  public Visitor visitor(Pass pass, String identity) {
    String id = pass instanceof Pass.Personal personal ? personal.visitor() : Codes.hash(identity);
    return new Visitor(
        id, storage("visitors/" + id, ServerLimits.BYTES_A_VISITOR, "your"), codes, owner);
  }

  public StoredGame game(String id) {
    return new StoredGame(
        id, storage("games/" + id, ServerLimits.BYTES_A_VISITOR, "this game's"), codes, owner);
  }
}
