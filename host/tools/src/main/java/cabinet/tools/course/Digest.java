package cabinet.tools.course;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** A short name for some content, which changes whenever the content does. */
final class Digest {
  private static final int BYTES = 12;

  private final MessageDigest sha;

  Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  Digest add(byte[] content) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(content.length).array());
    sha.update(content);
    return this;
  }

  Digest add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  Digest add(Map<String, byte[]> files) {
    new TreeMap<>(files).forEach((name, content) -> add(name).add(content));
    return this;
  }

  String text() {
    return HexFormat.of().formatHex(sha.digest(), 0, BYTES);
  }
}
