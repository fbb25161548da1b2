/** Playing one activity live. Start at {@code Opening}, which leads to {@code PlayScreen}. */
package cabinet.host.play;
