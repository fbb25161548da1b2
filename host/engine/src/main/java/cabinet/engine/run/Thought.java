package cabinet.engine.run;

import cabinet.api.abilities.Plan;
import org.jspecify.annotations.Nullable;

/**
 * How far a piece of advice has got.
 *
 * @param plan the result, which is null while it is still thinking
 * @param progress a few words for the player meanwhile
 */
public record Thought(@Nullable Plan plan, String progress) {}
