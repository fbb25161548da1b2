package cabinet.console.plain;

import cabinet.api.render.Menu;
import cabinet.api.scene.Banner;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Converts the parts of a frame to lines of text. */
final class FrameText {
  private FrameText() {}

  /**
   * Returns the stage, status, panel and banner. The stage is given by the scene's description or,
   * if there is none, by the text on it.
   */
  static List<String> of(Scene scene) {
    List<String> lines = new ArrayList<>(scene.description());
    if (lines.isEmpty()) {
      lines.addAll(textOn(scene.stage()));
    }
    if (!scene.status().isEmpty()) {
      lines.add(scene.status());
    }
    for (Card card : scene.panel()) {
      String content = content(card);
      if (!content.isEmpty()) {
        lines.add(labelled(card.label(), content));
      }
    }
    if (scene.banner().isPresent()) {
      Banner banner = scene.banner().get();
      lines.add(banner.title());
      if (!banner.detail().isEmpty()) {
        lines.add(banner.detail());
      }
    }
    return lines;
  }

  /** Returns a stage's text in reading order, with text at the same height on one line. */
  private static List<String> textOn(Stage stage) {
    Map<Double, Map<Double, String>> rows = new TreeMap<>();
    for (Node node : stage.nodes()) {
      if (node instanceof Text text && !text.text().isBlank()) {
        Point centre = text.box().centre();
        Map<Double, String> row = rows.getOrDefault(centre.y(), new TreeMap<>());
        row.put(centre.x(), text.text());
        rows.put(centre.y(), row);
      }
    }
    List<String> lines = new ArrayList<>();
    for (Map<Double, String> row : rows.values()) {
      lines.add(String.join(" ", row.values()));
    }
    return lines;
  }

  /** Returns a menu, with a number for each row that can be chosen. */
  static List<String> of(Menu menu) {
    List<String> lines = new ArrayList<>();
    for (String words : List.of(menu.title(), menu.text())) {
      if (!words.isEmpty()) {
        lines.add(words);
      }
    }
    int number = 0;
    for (Menu.Row row : menu.rows()) {
      String words = row.value().isEmpty() ? row.label() : labelled(row.label(), row.value());
      String before = row.action().isEmpty() ? "" : ++number + ". ";
      lines.add(words.startsWith(before) ? words : before + words);
    }
    return lines;
  }

  /**
   * Returns a card's content as text. A preview is a picture, and has none. Each button is listed
   * with the action to type for it.
   */
  private static String content(Card card) {
    if (card instanceof Card.Figure figure) {
      return figure.text();
    }
    if (card instanceof Card.Meter meter) {
      return meter.text().isEmpty() ? Math.round(meter.share() * 100) + "%" : meter.text();
    }
    if (card instanceof Card.Note note) {
      return note.text();
    }
    StringJoiner words = new StringJoiner(", ");
    if (card instanceof Card.Buttons group) {
      for (Button button : group.buttons()) {
        String chosen = button.isSelected() ? ", chosen" : "";
        words.add(button.label() + " (" + button.action() + chosen + ")");
      }
    }
    return words.toString();
  }

  private static String labelled(String label, String content) {
    return label.isEmpty() ? content : label + ": " + content;
  }
}
