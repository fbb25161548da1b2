package cabinet.ui.menu;

import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.render.Menu;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.engine.input.KeyLegend;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Profile;
import cabinet.match.profile.SavedGame;
import cabinet.match.profile.Streak;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Preview;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What the menu shows of each activity. A plugin is loaded only when it can be seen. */
final class MenuPreviews {
  private static final Scene EMBLEM = Scenes.emblem();

  /** Scrolling through a long list must not start a process for every row. */
  private static final int MOST_LOADING = 2;

  private final Seat seat;
  private final Library library;
  private final Map<String, Preview> loaded = new HashMap<>();
  private final Set<String> loading = new HashSet<>();
  private final Map<String, Achievements> achievements = new HashMap<>();
  private final Map<String, Stage> savedPictures = new HashMap<>();

  MenuPreviews(Seat seat, Library library) {
    this.seat = seat;
    this.library = library;
  }

  /** Forgets what may have changed. What failed stays failed until the plugins change. */
  void refresh(boolean pluginsChanged) {
    achievements.clear();
    savedPictures.clear();
    if (pluginsChanged) {
      loaded.clear();
    }
  }

  /** Returns the preview to show beside a list, which waits for a plugin that loads quickly. */
  Canvas of(Library.Entry entry) {
    Canvas canvas = Scenes.stageOf(picture(entry));
    canvas.note(entry.title(), entry.summary(), Colour.TEXT);
    Playable activity = loaded.getOrDefault(entry.id(), Preview.NONE).activity();
    if (!problem(entry.id()).isEmpty()) {
      canvas.note("Problem", problem(entry.id()), Colour.BAD);
    } else if (activity != null) {
      String caption = achievements(entry.id()).caption();
      if (!caption.isEmpty()) {
        canvas.note("So far", caption, Colour.YELLOW);
      }
      addControls(
          canvas,
          seat.profile(),
          activity.info(),
          seat.profile().settings().options(activity.info()));
    }
    return canvas;
  }

  Scene picture(Library.Entry entry) {
    if (!entry.isSlow() && !loading.contains(entry.id())) {
      loaded.computeIfAbsent(entry.id(), library::preview);
    }
    loadInBackground(entry.id());
    return pictureOf(loaded.getOrDefault(entry.id(), Preview.NONE));
  }

  private void loadInBackground(String id) {
    if (!loaded.containsKey(id) && loading.size() < MOST_LOADING && loading.add(id)) {
      seat.display()
          .inBackground(
              () -> library.preview(id),
              result -> {
                loading.remove(id);
                loaded.put(id, result);
              });
    }
  }

  Menu.Poster poster(Library.Entry entry, boolean near, String badge) {
    if (near) {
      loadInBackground(entry.id());
    }
    Preview known = loaded.get(entry.id());
    if (known == null) {
      return new Menu.Poster(null, badge, -1);
    }
    Achievements done = achievements(entry.id());
    String streak = done.streak() > 1 ? Streak.words(done.streak()) : "";
    return new Menu.Poster(
        pictureOf(known).stage(), badge.isEmpty() ? streak : badge, done.share());
  }

  /** Returns an activity's row with the person's progress, if the activity has been loaded. */
  Item captioned(String id, Item item) {
    return problem(id).isEmpty()
        ? item.showing(achievements(id).caption()).in(Colour.YELLOW)
        : item.showing("failed").in(Colour.BAD);
  }

  String problem(String id) {
    return loaded.getOrDefault(id, Preview.NONE).problem();
  }

  private Achievements achievements(String id) {
    Preview known = loaded.getOrDefault(id, Preview.NONE);
    Playable activity = known.activity();
    return activity == null
        ? Achievements.NONE
        : achievements.computeIfAbsent(id, it -> Achievements.of(seat, activity, known.levels()));
  }

  /** Returns the position of an activity's newest saved game, or else its usual picture. */
  Stage saved(Library.Entry entry) {
    Stage usual = picture(entry).stage();
    Playable activity = loaded.getOrDefault(entry.id(), Preview.NONE).activity();
    if (activity == null || entry.isSlow()) {
      return usual;
    }
    return savedPictures.computeIfAbsent(
        entry.id(),
        id -> {
          Optional<SavedGame> game = seat.profile().savedGames(library.open(id)).newest(null, null);
          game.ifPresent(it -> it.run().close());
          return game.map(it -> it.scene().stage()).orElse(usual);
        });
  }

  private static Scene pictureOf(Preview preview) {
    return Objects.requireNonNullElse(preview.picture(), EMBLEM);
  }

  /** Adds a card of the first few controls that there are under some options. */
  static void addControls(Canvas canvas, Profile profile, Info info, Map<String, String> given) {
    List<Control> controls = Options.controls(info, Options.resolve(info, given));
    KeyMap keys = new KeyMap(controls, profile.settings().keys(info), false);
    List<String> lines = new ArrayList<>();
    if (keys.leavesArrowsFree()) {
      lines.add("Choose\tMouse ←↑↓→");
    }
    KeyLegend.brief(keys).stream()
        .limit(5)
        .forEach(hint -> lines.add(hint.label() + "\t" + hint.keys()));
    canvas.note("Controls", String.join("\n", lines), Colour.MUTED);
  }

  static Canvas note(String label, String text) {
    Canvas canvas = Scenes.stageOf(EMBLEM);
    canvas.note(label, text, Colour.TEXT);
    return canvas;
  }
}
