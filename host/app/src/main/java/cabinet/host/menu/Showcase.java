package cabinet.host.menu;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.input.Hints;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.Launch;
import cabinet.host.live.Arcade;
import cabinet.host.lookup.Activities;
import cabinet.host.pictures.Demo;
import cabinet.host.pictures.Pictures;
import cabinet.host.plugins.ActivityEntry;
import cabinet.host.storage.Best;
import cabinet.host.storage.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the menu shows of each activity. A plugin is loaded only when its row is chosen. */
final class Showcase {
  private static final Scene EMBLEM = Pictures.emblem();

  private record Exhibit(Scene picture, String controls, List<Best> bests, String problem) {}

  private final Map<String, Exhibit> exhibits = new ConcurrentHashMap<>();

  /** Forgets what may have changed. What failed stays failed until the plugins change. */
  void refresh(boolean pluginsChanged) {
    exhibits.values().removeIf(exhibit -> pluginsChanged || exhibit.problem().isEmpty());
  }

  Canvas of(Arcade arcade, ActivityEntry entry) {
    Exhibit exhibit = exhibits.get(entry.id());
    if (exhibit == null) {
      // This entry stands if the activity hangs, so that the menu does not ask it again.
      exhibits.put(entry.id(), failed("It stopped answering while it drew its picture."));
      exhibit = make(arcade, entry);
      exhibits.put(entry.id(), exhibit);
    }
    Canvas canvas = Pictures.stageOf(exhibit.picture());
    canvas.note(entry.title(), entry.summary(), Colour.TEXT);
    if (!exhibit.problem().isEmpty()) {
      canvas.note("Problem", exhibit.problem(), Colour.BAD);
    }
    Pictures.bests(canvas, exhibit.bests());
    if (!exhibit.controls().isEmpty()) {
      canvas.note("Controls", exhibit.controls(), Colour.MUTED);
    }
    return canvas;
  }

  private static Exhibit make(Arcade arcade, ActivityEntry entry) {
    try {
      Activity activity = Activities.load(entry);
      Info info = activity.info();
      Launch usual = new Launch(activity, arcade.host().settings().options(info), 0);
      KeyMap keys = new KeyMap(usual.controls(), arcade.host().settings().keys(info), false);
      List<String> controls = new ArrayList<>();
      Hints.brief(keys).stream().limit(5).forEach(h -> controls.add(h.label() + "\t" + h.keys()));
      if (keys.leavesArrowsFree()) {
        controls.add(0, "Choose\tMouse ←↑↓→");
      }
      Map<String, String> contest = Result.optionsOf(info, usual.options(), false);
      List<Best> all = arcade.host().records().of(entry.id());
      List<Best> bests = all.stream().filter(b -> b.result().options().equals(contest)).toList();
      if (bests.isEmpty() && !all.isEmpty()) {
        bests = all.subList(all.size() - 1, all.size());
      }
      return new Exhibit(picture(arcade, activity), String.join("\n", controls), bests, "");
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      arcade.host().log().trace(e);
      return failed(e instanceof BadInput ? "" + e.getMessage() : "It crashed: " + e);
    }
  }

  /** An activity that cannot start without a file is no worse for that. */
  private static Scene picture(Arcade arcade, Activity activity) {
    try {
      return Demo.of(activity, arcade::running);
    } catch (BadInput e) {
      return EMBLEM;
    }
  }

  private static Exhibit failed(String problem) {
    return new Exhibit(EMBLEM, "", List.of(), problem);
  }

  static Canvas note(String label, String text, Colour colour) {
    Canvas canvas = Pictures.stageOf(EMBLEM);
    canvas.note(label, text, colour);
    return canvas;
  }
}
