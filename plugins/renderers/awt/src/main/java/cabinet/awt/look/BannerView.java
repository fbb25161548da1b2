package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Banner;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text.Align;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the scene's banner with the run's figures and buttons. It keeps off the stage, so that the
 * position stays in view: it is a card where there is room for one, and otherwise a band.
 */
final class BannerView {
  static final double NARROWEST = 164;
  static final double WIDEST = 300;

  private static final double BUTTON = 34;
  private static final double FIGURE = 24;
  private static final double PADDING = Spacing.LARGE;

  private BannerView() {}

  /** Returns the height of the card at a width. */
  static double height(DrawContext context, Banner banner, double width) {
    return content(context.measuring(), banner, new Box(0, 0, width - 2 * PADDING, 0))
        + 2 * PADDING;
  }

  /** Draws the card from the top of an area, shrunk if it must be, and returns its height. */
  static double card(DrawContext context, Banner banner, Box area) {
    double scale = Math.min(1, area.height() / height(context, banner, area.width()));
    DrawContext card = context.scaled(area.x(), area.y(), scale);
    double width = area.width() / scale;
    Box box = new Box(0, 0, width, height(context, banner, width));
    background(card, banner, box);
    content(card, banner, box.inset(PADDING));
    return box.height() * scale;
  }

  private static void background(DrawContext context, Banner banner, Box box) {
    context.fill(box, Spacing.MEDIUM, Colour.SURFACE);
    Colour glow = banner.colour();
    context.add(Shape.rect(box, glow.alpha(0.16)).fadingTo(glow.alpha(0)).rounded(Spacing.MEDIUM));
    context.edge(box, Spacing.MEDIUM, 2, glow);
    context.blockPointer(box);
  }

  private static double content(DrawContext context, Banner banner, Box box) {
    TextStyle type = TextStyle.BANNER.times(0.85).fitted(banner.title(), box.width(), 0.55);
    List<String> title = type.wrap(banner.title(), box.width(), 3);
    double down = -Spacing.SMALL;
    down += context.lines(title, box.moved(0, down), type, banner.colour(), Align.CENTRE);
    List<String> detail = TextStyle.BODY.wrap(detail(context, banner), box.width(), 8);
    down += context.lines(detail, box.moved(0, down), TextStyle.BODY, Colour.TEXT, Align.CENTRE);
    down += context.frame().results().isEmpty() ? 0 : Spacing.SMALL;
    for (Card.Figure figure : context.frame().results()) {
      Box line = Spacing.strip(box, down, FIGURE);
      context.fill(Spacing.strip(line, 0, 1), 0, Colour.LINE.alpha(0.6));
      CardView.pair(
          context, figure.label(), figure.text(), TextStyle.CHOICE, figure.colour(), line);
      down += FIGURE;
    }
    List<Button> buttons = buttons(context);
    if (buttons.isEmpty()) {
      return down;
    }
    down += Spacing.MEDIUM;
    return down + ButtonView.flow(context, buttons, box.moved(0, down), BUTTON);
  }

  /** Draws it in a low box: the buttons beside the words, or under them if the box is narrow. */
  static void band(DrawContext context, Banner banner, Box box) {
    background(context, banner, box);
    Box words = Spacing.strip(Spacing.narrowed(box, Spacing.MEDIUM), 3, box.height() - 6);
    List<Button> buttons = buttons(context);
    double height = Math.min(BUTTON, words.height() - Spacing.TIGHT);
    double width = Math.min(words.width(), ButtonView.width(buttons, height));
    if (!buttons.isEmpty() && words.height() > 2 * BUTTON && words.width() < 2 * WIDEST) {
      words = Spacing.strip(words, 0, words.height() - height - Spacing.MEDIUM);
      ButtonView.row(context, buttons, Spacing.strip(words, words.height() + 4, height));
    } else if (!buttons.isEmpty()) {
      width = Math.min(width, words.width() * 0.62);
      Box row = new Box(words.right() - width, words.centre().y() - height / 2, width, height);
      ButtonView.row(context, buttons, row);
      words = Spacing.left(words, words.width() - width - Spacing.MEDIUM);
    }
    StringBuilder figures = new StringBuilder();
    for (Card.Figure figure : context.frame().results()) {
      figures.append(figures.length() == 0 ? "" : " · ");
      figures.append(figure.label()).append(' ').append(figure.text());
    }
    TextStyle type = words.width() > 420 ? TextStyle.FIGURE : TextStyle.HEADING;
    double title = Math.min(type.width(banner.title()), words.width() * 0.55);
    type = type.fitted(banner.title(), title, 0.5);
    context.text(banner.title(), Spacing.left(words, title), type, banner.colour(), Align.LEFT);
    Box rest = Spacing.after(words, title + Spacing.LARGE);
    String text = (detail(context, banner) + "\n" + figures).strip();
    int most = Math.max(1, (int) (rest.height() / TextStyle.SMALL.lineHeight() + 0.2));
    List<String> lines = TextStyle.SMALL.wrap(text, rest.width(), most);
    double top = (rest.height() - lines.size() * TextStyle.SMALL.lineHeight()) / 2;
    context.lines(lines, rest.moved(0, top), TextStyle.SMALL, Colour.TEXT, Align.LEFT);
  }

  /** Returns the banner's detail, unless it only repeats one of the results. */
  private static String detail(DrawContext context, Banner banner) {
    for (Card.Figure figure : context.frame().results()) {
      if (banner.detail().equals(figure.label() + " " + figure.text())) {
        return "";
      }
    }
    return banner.detail();
  }

  /** Returns whether a card is a figure that the results give too. */
  static boolean repeats(Frame frame, Card card) {
    for (Card.Figure figure : frame.results()) {
      if (card instanceof Card.Figure && figure.label().equals(card.label())) {
        return true;
      }
    }
    return false;
  }

  private static List<Button> buttons(DrawContext context) {
    List<Button> buttons = new ArrayList<>();
    for (Button button : context.frame().bannerButtons()) {
      buttons.add(button.selected(button.isSelected() || context.isFocused(button.action())));
    }
    return buttons;
  }

  /**
   * Returns the frame's banner, or null if it has none. A run that ends with no banner of its own
   * gets a plain one, to carry its figures and buttons.
   */
  static @Nullable Banner of(Frame frame) {
    boolean ended = !frame.bannerButtons().isEmpty();
    return frame.scene().banner().orElse(ended ? new Banner("The end", "", Colour.ACCENT) : null);
  }
}
