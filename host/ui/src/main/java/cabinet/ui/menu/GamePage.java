package cabinet.ui.menu;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.match.profile.Daily;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.Result;
import cabinet.match.profile.SavedGames;
import cabinet.match.profile.Streak;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.play.LevelBrowser;
import cabinet.ui.replay.RecordsScreen;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import cabinet.ui.settings.KeysScreen;
import cabinet.ui.settings.OptionsForm;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One activity's page: its saved game, its modes and daily challenge, and then its other pages. */
final class GamePage extends ListScreen {
  private static final int PLACES_SHOWN = 3;

  /** One row, with the sentence about it and the options that it would play under. */
  private record Row(Item item, String summary, Map<String, String> options) {}

  private final GameLauncher launcher;
  private final GameRequest request;
  private final Playable activity;
  private final Info info;
  private final Supplier<Scene> picture;
  private final SavedGames saves;
  private List<Ranking> rankings = List.of();
  private List<Row> rows = List.of();

  GamePage(Seat seat, GameLauncher launcher, GameRequest request, Supplier<Scene> picture) {
    super(seat);
    this.launcher = launcher;
    this.request = request;
    this.picture = picture;
    activity = request.activity();
    info = activity.info();
    saves = seat.profile().savedGames(activity);
  }

  @Override
  public void activated() {
    String before = rows.isEmpty() ? saves.lastMode() : rows.get(selected).item().label();
    rankings = seat.profile().records(activity).rankings(info);
    rows = new ArrayList<>();
    Map<String, String> usual = launcher.matches().usualOptions(activity, true);
    if (saves.hasAtLeast(1, null)) {
      Item item = Item.of("Continue", "", () -> launcher.openOver(this, request, IfSaved.RESUME));
      rows.add(new Row(item, "Go on from where you left it.", usual));
    }
    addWaysToPlay(usual);
    addPages(usual);
    selected = Math.max(0, items().stream().map(Item::label).toList().indexOf(before));
  }

  private void addWaysToPlay(Map<String, String> usual) {
    for (Info.Mode mode : info.modes()) {
      Map<String, String> options = seat.profile().settings().options(info);
      options.putAll(mode.options());
      addPlay(mode.name(), mode.summary(), options, request.with(options));
    }
    if (info.modes().isEmpty()) {
      addPlay("Play", info.summary(), usual, request);
    } else if (!usual.isEmpty()) {
      addPlay("Your own", "With your defaults, or the file that you played last.", usual, request);
    }
    Optional<Info.Mode> daily = info.modes().stream().filter(Info.Mode::isDaily).findFirst();
    if (daily.isPresent() || (!info.measures().isEmpty() && !activity.description().hasLevels())) {
      addDaily(
          daily
              .or(() -> info.modes().stream().findFirst())
              .map(Info.Mode::options)
              .orElse(Map.of()));
    }
  }

  private void addPlay(String name, String summary, Map<String, String> options, GameRequest game) {
    String best = chief(options).map(ranking -> ranking.best().phrase()).orElse("");
    Runnable play =
        () -> {
          if (!info.modes().isEmpty()) {
            saves.rememberMode(name);
          }
          if (info.modes().isEmpty() || !browse(game.with(options))) {
            launcher.openOver(this, game, IfSaved.OFFER_ALIKE);
          }
        };
    rows.add(new Row(Item.of(name, best, play).in(Colour.YELLOW), summary, options));
  }

  /** The challenge is the same for everyone, so the person's own defaults have no say in it. */
  private void addDaily(Map<String, String> mode) {
    LocalDate today = Daily.today(seat.clock());
    Map<String, String> options =
        Result.optionsOf(info, Options.resolve(info, mode), activity.description().hasLevels());
    Streak streak = seat.profile().streak(activity);
    int days = streak.length(today);
    String value =
        ((streak.includes(today) ? "✓ " : "") + (days > 0 ? Streak.words(days) : "")).strip();
    Runnable play =
        () -> launcher.openOver(this, request.with(options).daily(today), IfSaved.OFFER_ALIKE);
    String summary = "Today's game, the same for everyone. Finish one each day to build a streak.";
    rows.add(new Row(Item.of("Daily", value, play).in(Colour.ORANGE), summary, options));
  }

  private void addPages(Map<String, String> usual) {
    if (activity.description().hasLevels() && info.modes().isEmpty()) {
      addPage("Levels", "Choose a level.", usual, () -> browse(request.with(usual)));
    }
    if (OptionsForm.appliesTo(activity)) {
      addPage(
          "Options",
          "Set up a game of your own.",
          usual,
          () -> seat.push(new OptionsForm(seat, this::stage, activity, usual, this::playWith)));
    }
    if (RecordsScreen.appliesTo(activity)) {
      Runnable open = () -> seat.push(new RecordsScreen(seat, activity));
      addPage("Records", "The best results, each with its replay.", usual, open);
    }
    if (KeysScreen.appliesTo(info)) {
      addPage(
          "Keys",
          "Choose your own keys.",
          usual,
          () -> seat.push(new KeysScreen(seat, this::stage, info)));
    }
  }

  private void addPage(String label, String summary, Map<String, String> usual, Runnable open) {
    rows.add(new Row(Item.page(label, open), summary, usual));
  }

  private void playWith(Screen form, Map<String, String> options) {
    launcher.openInPlaceOf(form, request.with(options), IfSaved.IGNORE);
  }

  /** Opens the levels of a request. Returns false if it has none, and is simply to be played. */
  private boolean browse(GameRequest chosen) {
    try {
      LevelList levels = activity.levels(chosen.options(), chosen.files());
      ObjIntConsumer<LevelBrowser> play =
          (browser, number) -> {
            GameRequest level = chosen.with(LevelList.choosing(chosen.options(), number));
            launcher.openOver(browser, level, IfSaved.OFFER);
          };
      if (!levels.isEmpty()) {
        seat.push(new LevelBrowser(seat, chosen, levels, chosen.files(), play));
      }
      return !levels.isEmpty();
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, this::frame, "Levels", "" + e.getMessage()));
      return true;
    }
  }

  private Optional<Ranking> chief(Map<String, String> options) {
    return Ranking.chief(rankings, info, Options.resolve(info, options), "");
  }

  @Override
  protected List<Item> items() {
    return rows.stream().map(Row::item).toList();
  }

  private Frame.Builder stage() {
    return Frame.of(info.title(), Scenes.stageOf(picture.get()).scene());
  }

  @Override
  protected Frame.Builder backdrop() {
    Row row = rows.get(selected);
    Canvas canvas = Scenes.stageOf(picture.get());
    canvas.note(row.item().label(), row.summary(), Colour.TEXT);
    chief(row.options()).ifPresent(ranking -> addPlaces(canvas, ranking));
    MenuPreviews.addControls(canvas, seat.profile(), info, row.options());
    return Frame.of(info.title(), canvas.scene());
  }

  private void addPlaces(Canvas canvas, Ranking ranking) {
    String places =
        ranking.places().stream()
            .limit(PLACES_SHOWN)
            .map(best -> best.phrase() + "\t" + best.credit(seat.clock()))
            .collect(Collectors.joining("\n"));
    canvas.note("Best", places, Colour.YELLOW);
  }

  @Override
  protected String heading() {
    return "Play";
  }
}
