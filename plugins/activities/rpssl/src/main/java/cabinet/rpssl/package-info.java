/**
 * The rules are {@code Play}, {@code Result} and {@code Round}. {@code ChoosingView} is given only
 * the plays of the seat that it draws for, so nothing that it draws can give another's away.
 */
package cabinet.rpssl;
