package cabinet.engine.run;

import cabinet.api.media.Sound;

/**
 * A sound that a session asked for.
 *
 * @param at the game time at which it begins
 * @param loops whether it takes the place of the loop, and is not played once
 */
public record Cue(long at, Sound sound, boolean loops) {}
