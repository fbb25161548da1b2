package cabinet.tools.check;

import cabinet.api.Action;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Makes a failing script shorter, for as long as it goes on failing in the same way. */
public final class Shrinker {
  private static final String WAIT = "wait ";

  private final Function<List<String>, Optional<List<String>>> trial;
  private final long deadline;
  private List<String> best;

  /**
   * Takes a trial, which returns the lines that it carried out up to the failure, or nothing if
   * there was none.
   */
  public Shrinker(
      List<String> failing, Function<List<String>, Optional<List<String>>> trial, long millis) {
    this.trial = trial;
    best = failing;
    deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
  }

  public List<String> shrink() {
    List<String> before;
    do {
      before = best;
      dropLines();
      joinWaits();
      shortenWaits();
    } while (!best.equals(before) && hasTime());
    return best;
  }

  private void dropLines() {
    // Where only one kind of line matters, this is far quicker than halving.
    for (String kind : new LinkedHashSet<>(best.stream().map(Shrinker::kind).toList())) {
      keeps(best.stream().filter(line -> !kind(line).equals(kind)).toList());
    }
    for (int size = best.size() / 2; size > 0 && hasTime(); size /= 2) {
      int from = 0;
      while (from < best.size() && hasTime()) {
        from += replaces(from, Math.min(from + size, best.size()), List.of()) ? 0 : size;
      }
    }
  }

  private void joinWaits() {
    for (int from = 0; from < best.size(); from++) {
      int to = from;
      long sum = 0;
      while (to < best.size() && millis(to) > 0) {
        sum += millis(to++);
      }
      if (to - from > 1) {
        replaces(from, to, List.of(WAIT + sum));
      }
    }
  }

  private void shortenWaits() {
    for (int at = 0; at < best.size(); at++) {
      long tooShort = 0;
      while (at < best.size() && millis(at) > tooShort + 1 && hasTime()) {
        long middle = (tooShort + millis(at)) / 2;
        tooShort = replaces(at, at + 1, List.of(WAIT + middle)) ? tooShort : middle;
      }
    }
  }

  private long millis(int at) {
    String line = best.get(at);
    return line.startsWith(WAIT) ? Long.parseLong(line.substring(WAIT.length())) : 0;
  }

  private static String kind(String line) {
    return Action.of(line).name();
  }

  private boolean replaces(int from, int to, List<String> with) {
    List<String> candidate = new ArrayList<>(best.subList(0, from));
    candidate.addAll(with);
    candidate.addAll(best.subList(to, best.size()));
    return keeps(candidate);
  }

  private boolean keeps(List<String> candidate) {
    Optional<List<String>> failing = hasTime() ? trial.apply(candidate) : Optional.empty();
    best = failing.orElse(best);
    return failing.isPresent();
  }

  private boolean hasTime() {
    return System.nanoTime() - deadline < 0;
  }
}
