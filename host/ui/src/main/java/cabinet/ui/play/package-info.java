/**
 * The screens of a game in progress. {@link cabinet.ui.play.GameLauncher} opens a {@link
 * cabinet.ui.play.PlayScreen}.
 */
package cabinet.ui.play;
