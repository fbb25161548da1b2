package cabinet.system.plugins;

import java.nio.file.Path;

/**
 * Something in a plugin folder that cannot be used.
 *
 * @param file the jar, or the folder of jars
 * @param reason plain words that follow the file's name: "needs Java 21, and this is Java 17"
 */
public record Problem(Path file, String reason) {}
