package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Banner;
import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Node;
import cabinet.api.scene.Stage;
import cabinet.awt.paint.PixelTransform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays out and draws a scene: its stage, cards, prompt and banner. It remembers the room that the
 * cards took, so that the stage stays still when they change.
 */
final class SceneView {
  private static final double PROMPT_WIDTH = 600;

  /** Room for most cards under a preview, so that it keeps its size as the selection moves. */
  private static final double UNDER_PREVIEW = 140;

  /** The least room under the stage in an upright window, which is enough for a result. */
  private static final double UNDER_STAGE = 92;

  private static final double MOST_UNDER = 0.5;

  private final TileAnimator animator = new TileAnimator();
  private final EffectAnimator effects = new EffectAnimator();

  /** The room and the stage that {@link #panel} and {@link #under} were chosen for. */
  private List<Box> arrangedFor = List.of();

  private @Nullable PanelLayout panel;
  private List<Card> arranged = List.of();
  private double under;
  private boolean asks;

  /** The nodes of the frame that is being drawn, with gliding tiles where they now are. */
  private List<Node> standing = List.of();

  void play(List<Effect> started, double now) {
    effects.start(started, now);
  }

  boolean isMoving() {
    return animator.isMoving() || effects.isPlaying();
  }

  /** Takes a frame that shows no scene, which ends the animations and frees the cards' room. */
  void skip(double now) {
    animator.advance(Stage.of(1, 1, List.of()), now);
    effects.expire(now);
    arrangedFor = List.of();
  }

  /** Draws the scene that goes with a list: as large as fits, over its cards. */
  void preview(DrawContext context, NodeView nodes, Page page, Box body, double now) {
    Frame frame = context.frame();
    standing = animator.advance(frame.scene().stage(), now);
    arrangedFor = List.of();
    Box room = abovePrompt(frame, body);
    Box border = room;
    boolean hasCards = !frame.scene().panel().isEmpty();
    if (hasCards && room.height() < 2 * UNDER_PREVIEW && room.width() > 2 * room.height()) {
      border = Spacing.left(room, room.width() * 0.4);
      CardRows.draw(context, nodes, Spacing.after(room, border.width() + Spacing.SMALL), true);
    } else if (hasCards) {
      double most = room.height() * MOST_UNDER;
      double height = Math.max(UNDER_PREVIEW, CardRows.height(context, nodes, room.width()));
      height = Math.min(most, height);
      CardRows.draw(context, nodes, Spacing.strip(room, room.height() - height, height), true);
      border = Spacing.strip(room, 0, room.height() - height - Spacing.SMALL);
    }
    Camera camera =
        Camera.fitting(
            frame.scene().stage(),
            frame.view(),
            context.transform().snap(border.inset(StageView.PADDING)));
    framedStage(context, nodes, camera, border, now);
    prompt(context, room, room);
    Banner banner = banner(frame);
    if (banner != null) {
      BannerView.band(context, banner, overHeader(page, border));
    }
  }

  /** Draws a stage in its border, with the cards beside or under it. */
  void framed(DrawContext context, NodeView nodes, Page page, Box body, double now) {
    standing = animator.advance(context.frame().scene().stage(), now);
    Box room = abovePrompt(context.frame(), body);
    List<Box> key = List.of(room, context.frame().scene().stage().box());
    if (!key.equals(arrangedFor)) {
      arrangedFor = key;
      panel = null;
      under = 0;
    }
    if (page.isUpright()) {
      upright(context, nodes, room, now);
      return;
    }
    PanelLayout cards = panel;
    if (cards == null) {
      cards = PanelLayout.arrange(context, nodes, room);
    } else if (!context.frame().scene().panel().equals(arranged)) {
      cards = cards.refilled(context, nodes, room);
    }
    panel = cards;
    arranged = context.frame().scene().panel();
    Camera camera = camera(context, cards.stageRoom(room).inset(StageView.PADDING), now);
    Box border = StageView.border(context, camera);
    Box group = cards.around(border, room);
    framedStage(context, nodes, camera, border, now);
    prompt(context, group, room);

    Box columns = Spacing.strip(group, 0, room.bottom() - group.y());
    Box right = Spacing.after(columns, border.right() + Spacing.LARGE - columns.x());
    cards.drawLeft(context, Spacing.left(columns, cards.leftWidth() - Spacing.LARGE));
    Banner banner = banner(context.frame());
    cards.drawRight(
        context, banner == null ? right : result(context, banner, page, room, border, right));
  }

  /** Draws the banner clear of the stage, and returns what it leaves of the right column. */
  private static Box result(
      DrawContext context, Banner banner, Page page, Box room, Box border, Box right) {
    double free = Math.min(BannerView.WIDEST, room.right() - right.x());
    if (free < BannerView.NARROWEST) {
      BannerView.band(context, banner, overHeader(page, border));
      return right;
    }
    double height = BannerView.height(context, banner, free);
    double top = Math.max(room.y(), Math.min(right.y(), room.bottom() - height));
    Box area = new Box(right.x(), top, free, room.bottom() - top);
    double taken = BannerView.card(context, banner, area) + Spacing.MEDIUM;
    return Spacing.strip(area, taken, area.height() - taken);
  }

  private void upright(DrawContext context, NodeView nodes, Box room, double now) {
    if (under <= UNDER_STAGE) {
      double wanted = Math.max(UNDER_STAGE, CardRows.height(context, nodes, room.width()));
      under = Math.min(wanted, room.height() * MOST_UNDER);
    }
    Box above = Spacing.strip(room, 0, room.height() - under - Spacing.SMALL);
    Camera camera = camera(context, above.inset(StageView.PADDING), now);
    Box border = StageView.border(context, camera);
    framedStage(context, nodes, camera, border, now);
    prompt(context, room, room);
    double top = border.bottom() + Spacing.SMALL - room.y();
    Box rest = Spacing.strip(room, top, room.height() - top);
    Banner banner = banner(context.frame());
    if (banner == null) {
      CardRows.draw(context, nodes, rest, false);
    } else if (BannerView.height(context, banner, rest.width()) * 0.9 <= rest.height()) {
      BannerView.card(context, banner, rest);
    } else {
      BannerView.band(context, banner, Spacing.strip(rest, 0, Math.min(rest.height(), 130)));
    }
  }

  /** Draws a stage as large as the window allows, with the banner and the prompt on it. */
  void filling(DrawContext context, NodeView nodes, Page page, Box body, double now) {
    Frame frame = context.frame();
    arrangedFor = List.of();
    standing = animator.advance(frame.scene().stage(), now);
    Camera camera = camera(context, page.window(), now);
    context.stage(camera);
    context.fill(context.transform().inverse(camera.viewport()), 0, Colour.STAGE);
    nodes(context, nodes, camera, now);
    StageView.drawHighlights(context, camera);
    StageView.drawCountdown(context, page.window());
    Banner banner = banner(frame);
    if (banner != null && frame.bannerButtons().isEmpty()) {
      double width = Math.min(body.width(), 1.4 * BannerView.WIDEST);
      double height = Math.min(body.height(), BannerView.height(context, banner, width));
      BannerView.card(context, banner, Box.around(body.centre(), width, height));
    } else if (banner != null) {
      double height = page.isUpright() ? UNDER_STAGE : 56;
      BannerView.band(context, banner, Spacing.strip(page.header(), 0, height));
    }
    if (frame.scene().prompt().isPresent() && !hasDialog(frame)) {
      Box strip = Spacing.strip(body, body.height() - PromptView.HEIGHT, PromptView.HEIGHT);
      Box field = Box.around(strip.centre(), Math.min(strip.width(), PROMPT_WIDTH), strip.height());
      PromptView.draw(context, frame.scene().prompt().get(), field);
      context.blockPointer(field);
    }
  }

  /** Returns the room for a band: just above the stage if it fits, and otherwise the header's. */
  private static Box overHeader(Page page, Box border) {
    double bottom = border.y() - Spacing.TIGHT;
    double top = Math.max(Spacing.TIGHT, bottom - 60);
    top = top < page.header().bottom() ? Math.min(top, page.header().y() - 2) : top;
    return new Box(page.header().x() - 2, top, page.header().width() + 4, bottom - top);
  }

  private void framedStage(
      DrawContext context, NodeView nodes, Camera camera, Box border, double now) {
    context.stage(camera);
    StageView.drawBackground(context, border);
    nodes(context, nodes, camera, now);
    StageView.roundCorners(context, camera);
    StageView.drawHighlights(context, camera);
    StageView.drawCountdown(context, border);
  }

  private void nodes(DrawContext context, NodeView nodes, Camera camera, double now) {
    DrawContext onStage = context.inner(camera.transform(), camera.viewport());
    nodes.draw(onStage, standing);
    effects.draw(onStage, now);
  }

  private Camera camera(DrawContext context, Box room, double now) {
    Stage stage = context.frame().scene().stage();
    PixelTransform transform = context.transform();
    return stage.fit() == Stage.Fit.FOLLOW
        ? Camera.following(stage, animator.followed(now), transform.snap(room), transform.across())
        : Camera.fitting(stage, context.frame().view(), transform.snap(room));
  }

  /** The room of a prompt is kept when a result takes its turn, so that the stage stays still. */
  private Box abovePrompt(Frame frame, Box body) {
    asks = frame.scene().prompt().isPresent() || (asks && BannerView.of(frame) != null);
    return Spacing.strip(body, 0, body.height() - (asks ? PromptView.HEIGHT + Spacing.LARGE : 0));
  }

  private static void prompt(DrawContext context, Box group, Box room) {
    Frame frame = context.frame();
    if (frame.scene().prompt().isPresent() && !hasDialog(frame)) {
      double width = Math.max(group.width(), Math.min(room.width(), PROMPT_WIDTH));
      Box above = Box.around(group.centre(), width, group.height());
      Box field = Spacing.strip(above, group.height() + Spacing.LARGE, PromptView.HEIGHT);
      PromptView.draw(context, frame.scene().prompt().get(), field);
    }
  }

  private static @Nullable Banner banner(Frame frame) {
    return hasDialog(frame) ? null : BannerView.of(frame);
  }

  private static boolean hasDialog(Frame frame) {
    return frame.menu().isPresent() && frame.menu().get().place() == Menu.Place.OVER;
  }
}
