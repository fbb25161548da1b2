package cabinet.api.render;

/**
 * One entry in the line of key hints.
 *
 * @param keys the keys as people know them, such as {@code ←→} or {@code Space}
 * @param label what they do
 * @param action what a click on it sends, which is empty if it cannot be clicked
 */
public record Hint(String keys, String label, String action) {}
