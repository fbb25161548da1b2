package cabinet.web.page;

import cabinet.api.BadInput;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.script.Header;
import cabinet.match.GameRequest;
import cabinet.match.profile.Daily;
import cabinet.match.profile.UserFiles;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.teavm.jso.browser.Window;

/** What follows the {@code #} in the page's address, as in {@code #seed=5&rules=modern}. */
final class Address {
  private static final String SEED = "seed";
  private static final String DAILY = "daily";

  private final Map<String, String> values = new LinkedHashMap<>();

  Address(String hash) {
    for (String pair : hash.substring(Math.min(1, hash.length())).split("&", -1)) {
      int equals = pair.indexOf('=');
      if (!pair.isEmpty() && !pair.equals("measure")) {
        values.put(
            decoded(equals < 0 ? pair : pair.substring(0, equals)),
            equals < 0 ? "true" : decoded(pair.substring(equals + 1)));
      }
    }
  }

  private static String decoded(String text) {
    try {
      return Window.decodeURIComponent(text);
    } catch (RuntimeException e) {
      return text; // A % that begins no escape stands for itself.
    }
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /**
   * Returns the request that it makes of an activity.
   *
   * @param alone whether the page has no other activity that an unknown option could be meant for
   * @throws BadInput if a value is wrong
   */
  GameRequest request(Playable activity, boolean alone, UserFiles files, Clock clock) {
    Map<String, String> options = new LinkedHashMap<>(values);
    Set<String> declared = new HashSet<>();
    activity.info().options().forEach(option -> declared.add(option.name()));
    String seed = options.remove(SEED);
    boolean daily = !declared.contains(DAILY) && options.remove(DAILY) != null;
    if (!alone) {
      options.keySet().retainAll(declared);
    }
    Options.resolve(activity.info(), options);
    OptionalLong given =
        seed == null ? OptionalLong.empty() : OptionalLong.of(Header.parseSeed("#seed", seed));
    GameRequest request = new GameRequest(activity, options, given, null, files, false);
    return daily ? request.daily(Daily.today(clock)) : request;
  }
}
