package cabinet.engine.picture;

import cabinet.api.BadInput;
import cabinet.api.scene.Banner;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.engine.text.Suggestions;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A fact that the host reads from a scene, such as {@code :title} or {@code :hue(2,3)}. The
 * activity is never told what was looked at.
 */
public final class PictureFact {
  /** The values that {@code :hue} can have, apart from null. */
  public static final List<String> HUES = Hue.NAMES;

  private static final List<String> NAMES =
      List.of(":title", ":banner", ":texts", ":text", ":colour", ":hue", ":shapes");
  private static final List<String> KINDS = List.of("rect", "oval", "line", "polygon");

  private final String name;
  private final String argument;

  /**
   * Reads one.
   *
   * @throws BadInput if there is no such fact, or its argument is wrong
   */
  public PictureFact(String text) {
    int open = text.indexOf('(');
    name = open < 0 ? text : text.substring(0, open);
    if (!NAMES.contains(name)) {
      throw Suggestions.unknown("fact of the picture", name, NAMES);
    } else if (open >= 0 && !text.endsWith(")")) {
      throw new BadInput("'" + Suggestions.shortened(text) + "' lacks its closing bracket");
    }
    argument = open < 0 ? "" : text.substring(open + 1, text.length() - 1).strip();
    switch (name) {
      case ":text", ":colour", ":hue" -> Position.parse(name + "(X,Y)", argument);
      case ":shapes" -> {
        if (!KINDS.contains(argument)) {
          throw Suggestions.unknown("kind of shape", argument, KINDS);
        }
      }
      default -> {
        if (open >= 0) {
          throw new BadInput(name + " takes no brackets");
        }
      }
    }
  }

  /** Returns its name, without the argument. */
  public String name() {
    return name;
  }

  /** Returns its value in a scene of an activity with some title. */
  public @Nullable Object in(Scene scene, String usualTitle) {
    Stage stage = scene.stage();
    return switch (name) {
      case ":title" -> scene.title().isEmpty() ? usualTitle : scene.title();
      case ":banner" -> scene.banner().map(PictureFact::words).orElse(null);
      case ":texts" -> texts(scene);
      case ":shapes" -> count(stage.nodes());
      case ":text" -> textAt(stage, point(stage));
      default -> {
        OptionalInt rgb = Pixel.at(stage, point(stage));
        if (rgb.isEmpty()) {
          yield null;
        }
        yield name.equals(":hue")
            ? Hue.of(rgb.getAsInt())
            : "#" + HexFormat.of().toHexDigits(rgb.getAsInt(), 6);
      }
    };
  }

  private Point point(Stage stage) {
    return Position.parse(name, argument).on(stage);
  }

  private static String words(Banner banner) {
    return banner.detail().isEmpty() ? banner.title() : banner.title() + " " + banner.detail();
  }

  private long count(List<? extends Node> nodes) {
    long count = 0;
    for (Node node : nodes) {
      if (node instanceof Tile tile) {
        count += count(tile.sprite().shapes());
      } else if (node instanceof Shape shape
          && shape.kind().name().toLowerCase(Locale.ROOT).equals(argument)) {
        count++;
      }
    }
    return count;
  }

  private static @Nullable String textAt(Stage stage, Point point) {
    String topmost = null;
    for (Node node : stage.nodes()) {
      if (node instanceof Text text && text.box().contains(point)) {
        topmost = text.text();
      }
    }
    return topmost;
  }

  private static List<String> texts(Scene scene) {
    List<String> texts = new ArrayList<>();
    addTexts(scene.stage(), texts);
    for (Card card : scene.panel()) {
      texts.add(card.label());
      if (card instanceof Card.Figure figure) {
        texts.add(figure.text());
      } else if (card instanceof Card.Meter meter) {
        texts.add(meter.text());
      } else if (card instanceof Card.Note note) {
        texts.add(note.text());
      } else if (card instanceof Card.Preview preview) {
        addTexts(preview.stage(), texts);
      } else if (card instanceof Card.Buttons group) {
        for (Button button : group.buttons()) {
          texts.add(button.label());
        }
      }
    }
    scene.banner().ifPresent(banner -> texts.addAll(List.of(banner.title(), banner.detail())));
    texts.removeIf(String::isEmpty);
    return texts;
  }

  private static void addTexts(Stage stage, List<String> texts) {
    for (Node node : stage.nodes()) {
      if (node instanceof Text text) {
        texts.add(text.text());
      }
    }
  }
}
