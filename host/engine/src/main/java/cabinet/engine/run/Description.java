package cabinet.engine.run;

import cabinet.api.Info;
import cabinet.api.abilities.Levelled;

/**
 * What an activity declares.
 *
 * @param hasLevels whether it implements {@link Levelled}
 * @param className the binary name of its class
 */
public record Description(Info info, boolean hasLevels, String className) {}
