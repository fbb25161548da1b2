package cabinet.serve.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.match.profile.Storage;
import cabinet.match.profile.StoredFile;
import cabinet.match.profile.Warnings;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/**
 * The secret codes. Each is a file that is named by the code's hash, so the time of a look-up says
 * nothing about how near a guess was.
 */
public final class Codes {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz234567";

  /** At five bits a letter, this is 130 bits. */
  private static final int LENGTH = 26;

  private static final SecureRandom RANDOM = new SecureRandom();

  private final Storage storage;
  private final Warnings owner;

  Codes(Storage storage, Warnings owner) {
    this.storage = storage;
    this.owner = owner;
  }

  /** Returns a new secret, which is safe in an address, a user name and a file's name. */
  public static String random() {
    StringBuilder code = new StringBuilder();
    RANDOM.ints(LENGTH, 0, LETTERS.length()).forEach(i -> code.append(LETTERS.charAt(i)));
    return code.toString();
  }

  /** Returns a name for a secret, from which that cannot be found. */
  static String hash(String secret) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest, 0, 20);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  /** Compares in constant time. */
  static boolean same(String one, String other) {
    return MessageDigest.isEqual(one.getBytes(UTF_8), other.getBytes(UTF_8));
  }

  /**
   * Returns a new code for a visitor or an invitation.
   *
   * @throws BadInput if it cannot be stored
   */
  String issue(Pass pass) {
    String code = random();
    Map<String, String> fields = new HashMap<>();
    if (pass instanceof Pass.Personal personal) {
      fields.put("visitor", personal.visitor());
    } else if (pass instanceof Pass.Invitation invitation) {
      fields.put("game", invitation.game());
      fields.put("seat", Integer.toString(invitation.seat()));
    }
    if (!new StoredFile(storage, nameOf(code), owner).write("pass", fields)) {
      throw ServerStore.full();
    }
    return code;
  }

  Optional<Pass> find(String code) {
    Map<String, String> fields = new StoredFile(storage, nameOf(code), owner).read("pass");
    String visitor = fields.get("visitor");
    String game = fields.get("game");
    String seat = fields.getOrDefault("seat", "");
    if (visitor != null) {
      return Optional.of(new Pass.Personal(visitor));
    }
    return game != null && seat.matches("-?[0-9]{1,9}")
        ? Optional.of(new Pass.Invitation(game, Integer.parseInt(seat)))
        : Optional.empty();
  }

  void revoke(String code) throws IOException {
    storage.delete(nameOf(code));
  }

  private static String nameOf(String code) {
    return "codes/" + hash(code) + ".json";
  }
}
