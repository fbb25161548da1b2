package cabinet.web.display;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Card;
import cabinet.api.scene.Prompt;
import cabinet.api.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells a screen reader what the canvas shows. Everything goes into the page as text. */
final class Announcer {
  /** A description may change with every tick, and nobody reads it that often. */
  private static final int DESCRIBE_EVERY_MILLIS = 500;

  private final HTMLElement news = Dom.byId("news");
  private final HTMLElement description = Dom.byId("description");
  private List<String> lastState = List.of();
  private @Nullable Frame undescribed;

  void show(Frame frame) {
    List<String> sentences = new ArrayList<>(frame.announcements());
    List<String> state = List.of(frame.message(), attention(frame));
    for (String part : state) {
      if (!part.isEmpty() && !lastState.contains(part) && !sentences.contains(part)) {
        sentences.add(part);
      }
    }
    lastState = state;
    if (!sentences.isEmpty()) {
      news.setTextContent(String.join(" ", sentences));
    }
    if (undescribed == null) {
      Window.setTimeout(this::describe, DESCRIBE_EVERY_MILLIS);
    }
    undescribed = frame;
  }

  /** Returns what has the player's attention: a menu's row, a banner or a question. */
  private static String attention(Frame frame) {
    Menu menu = frame.menu().orElse(null);
    if (menu != null && menu.selected() >= 0 && menu.selected() < menu.rows().size()) {
      Menu.Row row = menu.rows().get(menu.selected());
      return (menu.title() + ": " + row.label() + " " + row.value() + " " + menu.text()).strip();
    }
    Scene scene = frame.scene();
    return scene
        .banner()
        .map(banner -> (banner.title() + " " + banner.detail()).strip())
        .or(() -> scene.prompt().map(Prompt::label))
        .orElse("");
  }

  private void describe() {
    Frame frame = Objects.requireNonNull(undescribed);
    undescribed = null;
    List<String> lines = new ArrayList<>();
    frame.menu().ifPresent(menu -> describe(menu, lines));
    lines.add(frame.scene().status());
    lines.addAll(frame.scene().description());
    List<Card> cards = new ArrayList<>(frame.scene().panel());
    cards.addAll(frame.results());
    for (Card card : cards) {
      if (card instanceof Card.Figure figure) {
        lines.add(figure.label() + ": " + figure.text());
      } else if (card instanceof Card.Note note) {
        lines.add(note.label().isEmpty() ? note.text() : note.label() + ": " + note.text());
      }
    }
    lines.add(frame.corner());
    frame.hints().forEach(hint -> lines.add(hint.label() + ": " + hint.keys()));
    lines.removeIf(String::isEmpty);
    description.setTextContent(String.join("\n", lines));
  }

  private static void describe(Menu menu, List<String> lines) {
    lines.add(menu.title());
    lines.add(menu.text());
    menu.rows().forEach(row -> lines.add((row.label() + " " + row.value()).strip()));
  }
}
