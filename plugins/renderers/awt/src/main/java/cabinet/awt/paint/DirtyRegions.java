package cabinet.awt.paint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares two display lists, and finds the regions that must be repainted. */
final class DirtyRegions {
  /**
   * The number of regions is limited, because each costs a pass over the marks and a call to the
   * window system.
   */
  private static final int MOST_REGIONS = 12;

  private final List<Rectangle> regions = new ArrayList<>();

  private DirtyRegions() {}

  /** Returns a few rectangles that do not overlap, outside which both lists paint the same. */
  static List<Rectangle> between(List<ClippedMark> before, List<ClippedMark> after) {
    int shorter = Math.min(before.size(), after.size());
    int head = 0;
    while (head < shorter && before.get(head).equals(after.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
      tail++;
    }
    DirtyRegions damage = new DirtyRegions();
    damage.compare(
        before.subList(head, before.size() - tail), after.subList(head, after.size() - tail));
    return damage.regions;
  }

  /** A mark is unchanged only if it also keeps its order among the other unchanged ones. */
  private void compare(List<ClippedMark> before, List<ClippedMark> after) {
    Map<ClippedMark, Integer> places = new HashMap<>();
    for (int i = before.size() - 1; i >= 0; i--) {
      places.put(before.get(i), i);
    }
    int next = 0;
    for (ClippedMark mark : after) {
      int was = places.getOrDefault(mark, -1);
      if (was < next) {
        add(mark.area());
      } else {
        addAll(before.subList(next, was));
        next = was + 1;
      }
    }
    addAll(before.subList(next, before.size()));
  }

  private void addAll(List<ClippedMark> marks) {
    for (ClippedMark mark : marks) {
      add(mark.area());
    }
  }

  private void add(Rectangle area) {
    Rectangle cheapest = null;
    long least = Long.MAX_VALUE;
    for (Rectangle patch : regions) {
      if (patch.contains(area)) {
        return;
      }
      long waste = patch.intersects(area) ? 0 : size(patch.union(area)) - size(patch) - size(area);
      if (waste < least) {
        least = waste;
        cheapest = patch;
      }
    }
    if (cheapest != null && (least == 0 || regions.size() == MOST_REGIONS)) {
      regions.remove(cheapest);
      add(cheapest.union(area));
    } else {
      regions.add(area);
    }
  }

  private static long size(Rectangle area) {
    return (long) area.width * area.height;
  }
}
