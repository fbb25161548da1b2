package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Stage;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Traits;
import cabinet.console.stage.Effects;
import cabinet.console.stage.Marks;
import cabinet.console.stage.StagePainter;
import cabinet.console.stage.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws frames on a grid, each part over the one before. */
public final class FramePainter {
  private static final int DIMMING = 165;

  private final Traits traits;
  private final Effects effects;
  private @Nullable MenuView menuView;
  private @Nullable Sheet lastSheet;
  private @Nullable Layout lastLayout;

  /** Creates one for a kind of terminal, that draws whichever effects are playing. */
  public FramePainter(Traits traits, Effects effects) {
    this.traits = traits;
    this.effects = effects;
  }

  /**
   * Fills a grid with a frame, at a time on the clock of the effects. Given the same grid again, it
   * counts on finding there what it drew.
   */
  public Screen paint(Frame frame, Grid grid, long now) {
    if (lastSheet != null
        && lastLayout != null
        && lastSheet.grid == grid
        && lastLayout.isSteady()
        && Changes.areOnlyOnStage(lastSheet.frame, frame)) {
      lastSheet = new Sheet(frame, grid, lastSheet.look, lastSheet.screen);
      picture(lastSheet, lastLayout, now);
      Bars.message(lastSheet, lastLayout.messageRow);
      return lastSheet.screen;
    }
    lastSheet = new Sheet(frame, grid, new Look(frame.theme(), traits), new Screen());
    lastLayout = new Layout(frame, grid.cols(), grid.rows());
    paintAll(lastSheet, lastLayout, now);
    return lastSheet.screen;
  }

  private void paintAll(Sheet sheet, Layout layout, long now) {
    Frame frame = sheet.frame;
    Grid grid = sheet.grid;
    grid.fill(grid.area(), sheet.look.background);
    if (!layout.needs.isEmpty()) {
      askForRoom(sheet, layout.needs);
      return;
    }
    stage(sheet, layout, now);
    if (!layout.strip.isEmpty()) {
      Strip.draw(sheet, layout.strip, frame.scene().panel());
    }
    for (Column column : layout.columns) {
      column.draw(sheet);
    }
    int messageRow = layout.messageRow;
    Menu menu = frame.menu().orElse(null);
    if (menu != null && layout.menu.isEmpty()) {
      grid.tint(grid.area(), sheet.look.background, sheet.look.coarse ? 0 : DIMMING);
      sheet.screen.add(grid.area(), "");
      Bars.title(sheet, layout);
      menu(sheet, menu, MenuView.over(menu, new Rect(1, 1, grid.cols() - 2, grid.rows() - 3)));
      messageRow = grid.rows() - 2;
    } else {
      Bars.title(sheet, layout);
      if (menu != null) {
        menu(sheet, menu, layout.menu);
      }
      if (frame.scene().banner().isPresent() && !layout.stage.isEmpty()) {
        BannerView.draw(sheet, frame.scene().banner().get(), layout);
      }
      if (frame.scene().prompt().isPresent()) {
        Bars.prompt(sheet, frame.scene().prompt().get(), layout.prompt);
      }
    }
    Bars.message(sheet, messageRow);
    Bars.hints(sheet);
  }

  private void menu(Sheet sheet, Menu menu, Rect box) {
    if (menuView == null) {
      menuView = new MenuView();
    }
    menuView.draw(sheet, menu, box);
  }

  private void stage(Sheet sheet, Layout layout, long now) {
    if (layout.stage.isEmpty()) {
      return;
    }
    Stage stage = sheet.frame.scene().stage();
    sheet.box(layout.stage, sheet.look.line, sheet.look.stage);
    sheet.screen.showStage(layout.viewport, stage.box());
    picture(sheet, layout, now);
    pointToMore(sheet, layout.stage, layout.viewport, stage);
  }

  private void picture(Sheet sheet, Layout layout, long now) {
    Viewport viewport = layout.viewport;
    Look look = sheet.look;
    new StagePainter(viewport, look, look.stage, !layout.menu.isEmpty())
        .paint(sheet.frame.scene().stage(), sheet.grid);
    Box hover = sheet.frame.hover().box();
    if (hover != null) {
      Marks.hover(hover, viewport, look, sheet.grid);
    }
    Box focus = sheet.frame.focus().box();
    if (focus != null) {
      Marks.focus(focus, viewport, look, sheet.grid);
    }
    effects.paint(now, viewport, look, sheet.grid);
  }

  /** Puts an arrow in each border that has more of the stage beyond it. */
  private static void pointToMore(Sheet sheet, Rect box, Viewport viewport, Stage stage) {
    Box shown = viewport.toStage(viewport.cells()).inset(-0.5 / viewport.scale());
    Rect middle = box.centred(1, 1);
    int ink = sheet.look.accent;
    if (shown.x() > 0) {
      sheet.grid.put(box.x(), middle.y(), '←', ink, Grid.KEEP);
    }
    if (shown.right() < stage.width()) {
      sheet.grid.put(box.right() - 1, middle.y(), '→', ink, Grid.KEEP);
    }
    if (shown.y() > 0) {
      sheet.grid.put(middle.x(), box.y(), '↑', ink, Grid.KEEP);
    }
    if (shown.bottom() < stage.height()) {
      sheet.grid.put(middle.x(), box.bottom() - 1, '↓', ink, Grid.KEEP);
    }
  }

  private static void askForRoom(Sheet sheet, Rect needs) {
    sheet.screen.markTooSmall();
    Grid grid = sheet.grid;
    String wanted = needs.width() + "×" + needs.height();
    String present = grid.cols() + "×" + grid.rows();
    List<String> lines =
        Chars.wrap(
            "The terminal is too small.\nIt needs " + wanted + " and has " + present + ".",
            grid.cols());
    if (lines.size() > grid.rows()) {
      lines = Chars.wrap("Needs " + wanted, grid.cols());
    }
    int top = Math.max(0, (grid.rows() - lines.size()) / 2);
    for (int i = 0; i < lines.size(); i++) {
      sheet.centre(grid.area().row(top + i), lines.get(i), sheet.look.text);
    }
  }
}
