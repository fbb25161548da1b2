package cabinet.serve.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bytes that one folder may hold. They also count towards those of the folder around it. */
final class Quota {
  /** A file takes at least a block of the disk, which bounds the number of files too. */
  private static final long BLOCK = 4096;

  private final long limit;
  private final String whose;
  private final @Nullable Quota around;
  private final AtomicLong used;

  Quota(Path folder, long limit, String whose, @Nullable Quota around) {
    this.limit = limit;
    this.whose = whose;
    this.around = around;
    used = new AtomicLong(sizeOf(folder));
  }

  /** Returns what a file or a whole folder counts for, which is nothing if it is not there. */
  static long sizeOf(Path path) {
    File file = path.toFile();
    File[] inside = file.listFiles();
    if (inside != null) {
      return Stream.of(inside).mapToLong(each -> sizeOf(each.toPath())).sum();
    }
    return file.exists() ? fileOf(file.length()) : 0;
  }

  /** Returns what a file of some length counts for. */
  static long fileOf(long length) {
    return BLOCK + length;
  }

  /** Counts more bytes, or fewer, which is never refused. */
  void add(long bytes) throws IOException {
    try {
      if (used.addAndGet(bytes) > limit && bytes > 0) {
        throw new IOException(whose + " limit of " + (limit >> 20) + " MiB is reached");
      } else if (around != null) {
        around.add(bytes);
      }
    } catch (IOException e) {
      used.addAndGet(-bytes);
      throw e;
    }
  }
}
