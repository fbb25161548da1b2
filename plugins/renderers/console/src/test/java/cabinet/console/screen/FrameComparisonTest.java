package cabinet.console.screen;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Stage;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A part of a frame that the comparison ignores would not be repainted when it changes. */
class FrameComparisonTest {
  /** For each part that needs a full repaint, a frame that differs from the plain one in it. */
  private static final Map<String, Frame.Builder> COMPARED =
      Map.ofEntries(
          entry("Frame.title", Frame.of("Other", new Canvas().scene())),
          entry("Frame.corner", plain().corner("Seed 1")),
          entry("Frame.theme", plain().theme(Theme.LIGHT)),
          entry("Frame.hints", plain().hints(List.of(new Hint("Q", "Quit", "quit")))),
          entry("Frame.menu", plain().menu(new Menu(Menu.Place.OVER, "", "", List.of(), 0))),
          entry("Frame.focus", plain().focus(new Highlight(null, "go"))),
          entry("Frame.hover", plain().hover(new Highlight(null, "go"))),
          entry("Frame.view", plain().view(new Box(1, 1, 2, 2))),
          entry("Frame.message", plain().message("News")),
          entry("Frame.seekBar", plain().seekBar(new SeekBar(0, "", "seek"))),
          entry("Frame.best", plain().best(new Card.Figure("Best", "9", Colour.YELLOW))),
          entry("Frame.countdown", plain().countdown(3)),
          entry("Frame.bannerButtons", plain().bannerButtons(List.of(Button.of("Again", "again")))),
          entry("Scene.title", drawn(canvas -> canvas.title("Other"))),
          entry("Scene.status", drawn(canvas -> canvas.status("Level 2"))),
          entry("Scene.panel", drawn(canvas -> canvas.figure("Score", 1))),
          entry("Scene.prompt", drawn(canvas -> canvas.prompt("Name"))),
          entry("Scene.banner", drawn(canvas -> canvas.banner("Won"))),
          entry("Stage.box", drawn(canvas -> canvas.stage(3, 3)).view(new Box(0, 0, 20, 15))),
          entry("Stage.fillsWindow", drawn(Canvas::fillWindow)),
          entry("Stage.fit", drawn(Canvas::keepWhole)));

  private static final Set<String> NOT_COMPARED =
      Set.of(
          // These are compared through their own parts, or as Stage.box.
          "Frame.scene",
          "Scene.stage",
          "Stage.width",
          "Stage.height",
          // These are drawn on the stage, which is always repainted.
          "Stage.nodes",
          "Frame.effects",
          // These show only with a prompt, a banner, a menu or a scrolling stage, which repaint
          // all.
          "Frame.typed",
          "Frame.cursor",
          "Frame.results",
          "Frame.posters",
          "Stage.followed",
          // This affects only the scale of a stage that shrinks or fills, which repaints
          // everything.
          "Stage.camera",
          // The terminal does not draw these.
          "Frame.isFullScreen",
          "Scene.cancelAction",
          "Stage.pixelsPerUnit",
          "Frame.announcements",
          "Scene.description");

  @Test
  void everyPartOfAFrameIsComparedOrKnownNotToNeedIt() {
    List<String> parts =
        Stream.of(Frame.class, Scene.class, Stage.class)
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .filter(FrameComparisonTest::isAccessor)
            .map(method -> method.getDeclaringClass().getSimpleName() + "." + method.getName())
            .filter(part -> !NOT_COMPARED.contains(part))
            .toList();
    assertThat(parts)
        .as("compare each new part in FrameComparison, and list it in this test")
        .containsExactlyInAnyOrderElementsOf(COMPARED.keySet());
  }

  @Test
  void aChangeToAnyComparedPartIsNoticedInBothDirections() {
    COMPARED.forEach(
        (part, changed) -> {
          assertThat(onlyStageChanged(plain(), changed)).as("adding %s", part).isFalse();
          assertThat(onlyStageChanged(changed, plain())).as("removing %s", part).isFalse();
        });
  }

  @Test
  void aChangeToAnyFieldOfASeekBarIsNoticed() {
    Frame.Builder before = plain().seekBar(new SeekBar(0, "a", "seek"));
    assertThat(onlyStageChanged(before, before)).isTrue();
    assertThat(
            List.of(
                new SeekBar(1, "a", "seek"),
                new SeekBar(0, "b", "seek"),
                new SeekBar(0, "a", "go")))
        .noneMatch(bar -> onlyStageChanged(before, plain().seekBar(bar)));
  }

  @Test
  void aNewNodeRepaintsOnlyTheStage() {
    Frame.Builder moved = drawn(canvas -> canvas.add(Shape.oval(1, 1, 1, 1, Colour.RED)));
    assertThat(onlyStageChanged(plain(), moved)).isTrue();
  }

  private static boolean onlyStageChanged(Frame.Builder before, Frame.Builder after) {
    return FrameComparison.onlyStageChanged(before.build(), after.build());
  }

  private static boolean isAccessor(Method method) {
    return Modifier.isPublic(method.getModifiers())
        && !Modifier.isStatic(method.getModifiers())
        && !method.isSynthetic()
        && method.getParameterCount() == 0;
  }

  private static Frame.Builder plain() {
    return Frame.of("Game", new Canvas().scene());
  }

  private static Frame.Builder drawn(Consumer<Canvas> drawing) {
    Canvas canvas = new Canvas();
    drawing.accept(canvas);
    return Frame.of("Game", canvas.scene());
  }
}
