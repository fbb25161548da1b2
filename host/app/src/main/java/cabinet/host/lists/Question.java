package cabinet.host.lists;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.engine.input.LineEditor;
import cabinet.host.live.Arcade;
import cabinet.host.live.Screen;
import java.util.List;
import java.util.function.Consumer;

/** Asks for one line of text. */
public final class Question implements Screen {
  private final Arcade arcade;
  private final String title;
  private final String label;
  private final Consumer<Canvas> behind;
  private final Consumer<String> answer;
  private final LineEditor editor = new LineEditor();
  private String complaint = "";

  /** An answer that throws {@link BadInput} gets its message, and the question again. */
  public Question(
      Arcade arcade, String title, String label, Consumer<Canvas> behind, Consumer<String> answer) {
    this.arcade = arcade;
    this.title = title;
    this.label = label;
    this.behind = behind;
    this.answer = answer;
  }

  @Override
  public Frame.Builder frame() {
    Canvas canvas = new Canvas();
    behind.accept(canvas);
    canvas.prompt(label + ": ");
    Frame.Builder frame = Frame.of(title, canvas.scene()).message(complaint);
    editor.show(frame, false);
    return frame
        .announcements(complaint.isEmpty() ? List.of() : List.of(complaint))
        .hints(List.of(new Hint("Enter", "Answer", ""), new Hint("Esc", "Back", ":back")));
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (key.key().equals("esc")) {
      arcade.remove(this);
    } else if (!key.key().equals("enter")) {
      editor.key(key);
    } else if (!repeat) {
      line(editor.text());
    }
  }

  @Override
  public void line(String text) {
    try {
      answer.accept(text.strip());
      arcade.remove(this);
    } catch (BadInput e) {
      complaint = String.valueOf(e.getMessage());
    }
  }

  @Override
  public void on(Input input) {
    if (input instanceof Input.Paste paste) {
      editor.insert(paste.text().strip());
    } else if (input instanceof Input.Pointer pointer
        && pointer.gesture() == Input.Gesture.PRESS
        && ":back".equals(pointer.action())) {
      arcade.remove(this);
    }
  }
}
