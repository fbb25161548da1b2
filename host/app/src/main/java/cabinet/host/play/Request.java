package cabinet.host.play;

import cabinet.api.Activity;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.Launch;
import cabinet.host.storage.Saves;
import cabinet.host.storage.UserFiles;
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
 * @param folder what the names of files are taken from
 * @param isSequel whether it follows another run, as a restart or the next level does
 */
public record Request(
    Activity activity,
    Map<String, String> options,
    OptionalLong seed,
    @Nullable Path recording,
    Path folder,
    boolean isSequel) {
  public Request(
      Activity activity, Map<String, String> options, OptionalLong seed, @Nullable Path recording) {
    this(activity, options, seed, recording, Path.of(""), false);
  }

  Request of(Activity other) {
    return new Request(other, options, seed, recording, folder, isSequel);
  }

  Request with(Map<String, String> other) {
    return new Request(activity, other, seed, recording, folder, isSequel);
  }

  Request in(Path other) {
    return new Request(activity, options, seed, recording, other, isSequel);
  }

  Request sequel(Map<String, String> other) {
    return new Request(activity, other, seed, recording, folder, true);
  }

  UserFiles disk() {
    return new UserFiles("", folder);
  }

  /** Returns whether a saved run has the seed and the options that were given. */
  boolean isMetBy(Saves.Saved saved) {
    Launch launch = saved.run().launch();
    for (Option option : launch.info().options()) {
      String asked = options.get(option.name());
      String has = launch.options().getOrDefault(option.name(), "");
      boolean met =
          asked == null
              || asked.equals(has)
              || option.type() == Option.Type.PERSON
              || (option.type() == Option.Type.FILE
                  && disk().locate(asked).equals(new UserFiles("", saved.folder()).locate(has)));
      if (!met) {
        return false;
      }
    }
    return seed.isEmpty() || seed.getAsLong() == launch.seed();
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
