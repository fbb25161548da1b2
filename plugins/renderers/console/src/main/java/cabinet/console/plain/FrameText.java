package cabinet.console.plain;

import cabinet.api.render.Menu;
import cabinet.api.scene.Banner;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
import cabinet.api.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Converts the parts of a frame to lines of text. */
final class FrameText {
  private FrameText() {}

  /** Returns the stage, panel and banner, or nothing for a scene that does not describe itself. */
  static List<String> of(Scene scene) {
    List<String> lines = new ArrayList<>(scene.description());
    if (lines.isEmpty()) {
      return lines;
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
