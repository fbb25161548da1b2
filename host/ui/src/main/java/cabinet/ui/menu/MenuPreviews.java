package cabinet.ui.menu;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.input.KeyLegend;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Best;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Result;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the menu shows of each activity. A plugin is loaded only when its row is selected. */
final class MenuPreviews {
  private static final Scene EMBLEM = Scenes.emblem();

  /** Scrolling through a long list must not start a process for every row. */
  private static final int MOST_LOADING = 2;

  /** What came of running an activity's code: a picture, and either the activity or a problem. */
  private record Loaded(@Nullable Playable activity, Scene picture, String problem) {}

  private record Preview(Scene picture, String controls, List<Best> bests, String problem) {}

  private static final Preview LOADING = new Preview(EMBLEM, "", List.of(), "");

  private final Profile profile;
  private final Library library;
  private final Map<String, Preview> previews = new HashMap<>();

  private final Set<String> loading = new HashSet<>();
  private final DisplayInfo display;

  MenuPreviews(Seat seat, Library library) {
    this.profile = seat.profile();
    this.display = seat.display();
    this.library = library;
  }

  /** Forgets what may have changed. What failed stays failed until the plugins change. */
  void refresh(boolean pluginsChanged) {
    previews.values().removeIf(preview -> pluginsChanged || preview.problem().isEmpty());
  }

  Canvas of(Library.Entry entry) {
    String id = entry.id();
    if (!previews.containsKey(id) && !entry.isSlow()) {
      previews.put(id, preview(load(id)));
    } else if (!previews.containsKey(id) && loading.size() < MOST_LOADING && loading.add(id)) {
      display.inBackground(
          () -> load(id),
          loaded -> {
            loading.remove(id);
            previews.put(id, preview(loaded));
          });
    }
    Preview preview = previews.getOrDefault(id, LOADING);
    Canvas canvas = Scenes.stageOf(preview.picture());
    canvas.note(entry.title(), entry.summary(), Colour.TEXT);
    if (!preview.problem().isEmpty()) {
      canvas.note("Problem", preview.problem(), Colour.BAD);
    }
    Scenes.bests(canvas, preview.bests());
    if (!preview.controls().isEmpty()) {
      canvas.note("Controls", preview.controls(), Colour.MUTED);
    }
    return canvas;
  }

  /** Runs the activity's code. It touches nothing of the seat, so any thread may do it. */
  private Loaded load(String id) {
    try {
      Playable activity = library.open(id);
      return new Loaded(activity, picture(activity), "");
    } catch (RuntimeException e) {
      return new Loaded(null, EMBLEM, (e instanceof ActivityFailure ? "It " : "") + e.getMessage());
    }
  }

  private Preview preview(Loaded loaded) {
    Playable activity = loaded.activity();
    if (activity == null) {
      return new Preview(EMBLEM, "", List.of(), loaded.problem());
    }
    Info info = activity.info();
    try {
      Map<String, String> usual = Options.resolve(info, profile.settings().options(info));
      return new Preview(loaded.picture(), controls(info, usual), bests(activity, usual), "");
    } catch (BadInput e) {
      return new Preview(EMBLEM, "", List.of(), String.valueOf(e.getMessage()));
    }
  }

  private String controls(Info info, Map<String, String> options) {
    KeyMap keys = new KeyMap(Options.controls(info, options), profile.settings().keys(info), false);
    List<String> lines = new ArrayList<>();
    KeyLegend.brief(keys).stream()
        .limit(5)
        .forEach(hint -> lines.add(hint.label() + "\t" + hint.keys()));
    if (keys.leavesArrowsFree()) {
      lines.add(0, "Choose\tMouse ←↑↓→");
    }
    return String.join("\n", lines);
  }

  /** Returns the records under some options or, if those have none, the newest. */
  private List<Best> bests(Playable activity, Map<String, String> options) {
    Map<String, String> contest = Result.optionsOf(activity.info(), options, false);
    List<Best> all = profile.records(activity).of(activity.info());
    List<Best> bests =
        all.stream().filter(best -> best.result().options().equals(contest)).toList();
    return bests.isEmpty() && !all.isEmpty() ? all.subList(all.size() - 1, all.size()) : bests;
  }

  /** An activity that cannot start without a file is no worse for that. */
  private static Scene picture(Playable activity) {
    try {
      return Demo.of(activity);
    } catch (BadInput e) {
      return EMBLEM;
    }
  }

  static Canvas note(String label, String text, Colour colour) {
    Canvas canvas = Scenes.stageOf(EMBLEM);
    canvas.note(label, text, colour);
    return canvas;
  }
}
