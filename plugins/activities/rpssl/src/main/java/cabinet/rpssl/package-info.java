/**
 * The rules are {@code Play}, {@code Result} and {@code Round}. {@code ChoosingView} is never given
 * a play, so nothing that it draws can give one away.
 */
package cabinet.rpssl;
