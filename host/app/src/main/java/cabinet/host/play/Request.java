package cabinet.host.play;

import cabinet.api.Activity;
import cabinet.api.Info;
import cabinet.api.Option;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * What a person asked to play.
 *
 * @param options the ones that were given
 * @param seed the seed, if one was given
 * @param recording where to write the recording, if anywhere
 */
public record Request(
    Activity activity, Map<String, String> options, OptionalLong seed, @Nullable Path recording) {

  Request of(Activity other) {
    return new Request(other, options, seed, recording);
  }

  Request with(Map<String, String> other) {
    return new Request(activity, other, seed, recording);
  }

  /** Returns the given seed, or a new one that is short enough to share. */
  public static long seedOr(OptionalLong given) {
    return given.isPresent() ? given.getAsLong() : ThreadLocalRandom.current().nextInt(1_000_000);
  }

  /** Returns options with the login name wherever a person's name is wanted and was not given. */
  public static Map<String, String> withLogin(Info info, Map<String, String> given) {
    Map<String, String> options = new LinkedHashMap<>(given);
    for (Option option : info.options()) {
      if (option.type() == Option.Type.PERSON) {
        options.putIfAbsent(option.name(), System.getProperty("user.name"));
      }
    }
    return options;
  }
}
