package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Stage;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import cabinet.console.stage.EffectPainter;
import cabinet.console.stage.Highlights;
import cabinet.console.stage.StagePainter;
import cabinet.console.stage.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws frames on a grid, from back to front. */
public final class FramePainter {
  private static final int DIMMING = 165;

  private final Capabilities capabilities;
  private final EffectPainter effects;
  private final HintTiming hintTiming = new HintTiming();
  private @Nullable MenuView menuView;
  private @Nullable GridView gridView;
  private @Nullable CellContext lastContext;
  private @Nullable FrameLayout lastLayout;

  /** Creates a painter for a terminal's capabilities, which also draws the running effects. */
  public FramePainter(Capabilities capabilities, EffectPainter effects) {
    this.capabilities = capabilities;
    this.effects = effects;
  }

  /** Draws a frame as a still picture, with no effects, and with play taken to be under way. */
  public static void still(Frame frame, Grid grid, Capabilities capabilities) {
    FramePainter painter = new FramePainter(capabilities, new EffectPainter());
    painter.hintTiming.begin();
    painter.paint(frame, grid, 0);
  }

  /**
   * Draws a frame on a grid, with the effects as they look at the time {@code now}. If it is given
   * the same grid as last time, it assumes that the grid is unchanged, and may repaint only the
   * stage.
   */
  public PaintedFrame paint(Frame frame, Grid grid, long now) {
    if (lastContext != null
        && lastLayout != null
        && lastContext.grid == grid
        && lastLayout.isReusable()
        && FrameComparison.onlyStageChanged(lastContext.frame, frame)) {
      lastContext = new CellContext(frame, grid, lastContext.theme, lastContext.screen);
      stageContent(lastContext, lastLayout, now);
      HeaderAndFooter.message(lastContext, lastLayout.oneLineMessageRow, lastLayout.messageRow);
      return lastContext.screen;
    }
    lastContext =
        new CellContext(
            frame, grid, new TerminalTheme(frame.theme(), capabilities), new PaintedFrame());
    if (!frame.posters().isEmpty() && frame.menu().isPresent()) {
      Menu menu = frame.menu().get();
      lastContext.screen.showColumns(menu.place() == Menu.Place.BESIDE ? 1 : 0);
      if (menu.place() == Menu.Place.BESIDE && GridView.fits(grid)) {
        lastLayout = null;
        paintPosters(lastContext, menu);
        return lastContext.screen;
      }
    }
    lastLayout = new FrameLayout(frame, grid.cols(), grid.rows(), lastLayout);
    paintAll(lastContext, lastLayout, now);
    return lastContext.screen;
  }

  private void paintPosters(CellContext context, Menu menu) {
    if (gridView == null) {
      gridView = new GridView();
    }
    Grid grid = context.grid;
    grid.fill(grid.area(), context.theme.background);
    HeaderAndFooter.plainTitle(context, menu.title());
    context.screen.showColumns(gridView.draw(context, menu));
    if (!context.frame.message().isEmpty()) {
      grid.fill(grid.area().row(grid.rows() - 3), context.theme.background);
      HeaderAndFooter.message(context, grid.rows() - 3, grid.rows() - 3);
    }
    hintTiming.shows(context.frame, false);
    HeaderAndFooter.hints(context, false);
  }

  private void paintAll(CellContext context, FrameLayout layout, long now) {
    Frame frame = context.frame;
    Grid grid = context.grid;
    grid.fill(grid.area(), context.theme.background);
    if (!layout.needs.isEmpty()) {
      drawTooSmall(context, layout.needs);
      return;
    }
    Menu menu = frame.menu().orElse(null);
    boolean dialog = menu != null && layout.menu.isEmpty();
    boolean blank = dialog && layout.fills && frame.scene().stage().nodes().isEmpty();
    if (!blank) {
      stage(context, layout, now);
    }
    if (frame.countdown() > 0) {
      CountdownView.draw(context, layout.stage);
    }
    if (!layout.strip.isEmpty()) {
      FigureRow.draw(context, layout.strip, frame.scene().panel());
    }
    boolean bannered = FrameComparison.hasBanner(frame) && !dialog && !layout.stage.isEmpty();
    BannerView banner = bannered ? new BannerView(context, layout) : null;
    for (CardColumn column : layout.columns) {
      CardColumn shown = banner == null ? column : banner.makeWay(column);
      if (shown != null) {
        shown.draw(context);
      }
    }
    if (frame.seekBar().isPresent()) {
      SeekBarView.draw(context, frame.seekBar().get(), layout.seekBar);
    }
    if (menu != null && dialog) {
      grid.tint(grid.area(), context.theme.background, context.theme.fewColours ? 0 : DIMMING);
      context.screen.add(grid.area(), "");
      if (blank) {
        HeaderAndFooter.plainTitle(context, "");
      } else {
        HeaderAndFooter.title(context, layout);
      }
      if (SheetView.suits(menu)) {
        SheetView.draw(context, menu, new Rect(1, 1, grid.cols() - 2, grid.rows() - 2));
      } else {
        menu(context, menu, MenuView.over(menu, new Rect(1, 1, grid.cols() - 2, grid.rows() - 3)));
      }
      HeaderAndFooter.message(context, grid.rows() - 2, grid.rows() - 2);
    } else {
      HeaderAndFooter.title(context, layout);
      if (menu != null) {
        menu(context, menu, layout.menu);
      }
      if (banner != null) {
        banner.draw();
      }
      if (frame.scene().prompt().isPresent()) {
        HeaderAndFooter.prompt(context, frame.scene().prompt().get(), layout.prompt);
      }
      HeaderAndFooter.message(context, layout.oneLineMessageRow, layout.messageRow);
    }
    if (hintTiming.shows(frame, layout.fills)) {
      HeaderAndFooter.hints(context, layout.fills);
    }
  }

  private void menu(CellContext context, Menu menu, Rect box) {
    if (menuView == null) {
      menuView = new MenuView();
    }
    menuView.draw(context, menu, box);
  }

  private void stage(CellContext context, FrameLayout layout, long now) {
    if (layout.stage.isEmpty()) {
      return;
    }
    Stage stage = context.frame.scene().stage();
    if (!layout.fills) {
      context.box(layout.stage, context.theme.line, context.theme.stage);
    }
    context.screen.showStage(layout.viewport, stage.box());
    stageContent(context, layout, now);
    drawScrollArrows(context, layout.stage.within(context.grid.area()), layout.viewport, stage);
  }

  private void stageContent(CellContext context, FrameLayout layout, long now) {
    Viewport viewport = layout.viewport;
    TerminalTheme theme = context.theme;
    new StagePainter(viewport, theme, theme.stage, !layout.menu.isEmpty())
        .paint(context.frame.scene().stage(), context.grid);
    Box hover = context.frame.hover().box();
    if (hover != null) {
      Highlights.hover(hover, viewport, theme, context.grid);
    }
    Box focus = context.frame.focus().box();
    if (focus != null) {
      Highlights.focus(focus, viewport, theme, context.grid);
    }
    effects.paint(now, viewport, theme, context.grid);
  }

  /** Draws an arrow in each border beyond which part of the stage is scrolled out of view. */
  private static void drawScrollArrows(
      CellContext context, Rect box, Viewport viewport, Stage stage) {
    Box shown = viewport.toStage(viewport.cells()).inset(-0.5 / viewport.scale());
    Rect middle = box.centred(1, 1);
    int ink = context.theme.accent;
    if (shown.x() > 0) {
      context.grid.put(box.x(), middle.y(), '←', ink, Grid.KEEP);
    }
    if (shown.right() < stage.width()) {
      context.grid.put(box.right() - 1, middle.y(), '→', ink, Grid.KEEP);
    }
    if (shown.y() > 0) {
      context.grid.put(middle.x(), box.y(), '↑', ink, Grid.KEEP);
    }
    if (shown.bottom() < stage.height()) {
      context.grid.put(middle.x(), box.bottom() - 1, '↓', ink, Grid.KEEP);
    }
  }

  private static void drawTooSmall(CellContext context, Rect needs) {
    context.screen.markTooSmall();
    Grid grid = context.grid;
    String wanted = needs.width() + "×" + needs.height();
    String present = grid.cols() + "×" + grid.rows();
    List<String> lines =
        CellText.wrap(
            "The terminal is too small.\nIt needs " + wanted + " and has " + present + ".",
            grid.cols());
    if (lines.size() > grid.rows()) {
      lines = CellText.wrap("Needs " + wanted, grid.cols());
    }
    int top = Math.max(0, (grid.rows() - lines.size()) / 2);
    for (int i = 0; i < lines.size(); i++) {
      context.centre(grid.area().row(top + i), lines.get(i), context.theme.text);
    }
  }
}
