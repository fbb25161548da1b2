package cabinet.engine.text;

import cabinet.api.BadInput;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds what a person probably meant to type. */
public final class Suggestions {
  private static final int LONGEST = 60;
  private static final int MOST_LISTED = 24;

  private Suggestions() {}

  /** Returns the complaint about a name that is not among the known ones. */
  public static BadInput unknown(String kind, String name, Collection<?> known) {
    List<String> names = known.stream().map(String::valueOf).distinct().toList();
    String near = nearest(name, names).map(n -> " Did you mean '" + n + "'?").orElse("");
    boolean listed = !names.isEmpty() && names.size() <= MOST_LISTED;
    String all = listed ? " (Expected one of: " + String.join(", ", names) + ")" : "";
    return new BadInput("unknown " + kind + " '" + shortened(name) + "'." + near + all);
  }

  /** Returns the known name that is the fewest slips away, if any is close. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    String wanted = shortened(typed).toLowerCase(Locale.ROOT);
    String best = null;
    int least = Math.max(1, (wanted.length() + 2) / 3) + 1;
    for (String name : known) {
      String lower = name.toLowerCase(Locale.ROOT);
      int slips = slips(wanted, lower);
      if (wanted.length() > 2 && lower.contains(wanted)) {
        slips = Math.min(slips, 1);
      }
      if (slips < least) {
        least = slips;
        best = name;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Returns text that is short enough to quote in a message. */
  public static String shortened(String text) {
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
  }

  /** Counts insertions, deletions, changes and swaps of neighbours. */
  private static int slips(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
