package cabinet.ui.lists;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.engine.input.LineEditor;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.List;
import java.util.function.Consumer;

/** Asks for one line of text. */
public final class TextPrompt implements Screen {
  private final Seat seat;
  private final String title;
  private final String label;
  private final Consumer<Canvas> behind;
  private final Consumer<String> answer;
  private final LineEditor editor = new LineEditor();
  private String complaint = "";

  /** An answer that throws {@link BadInput} gets its message, and the question again. */
  public TextPrompt(
      Seat seat, String title, String label, Consumer<Canvas> behind, Consumer<String> answer) {
    this.seat = seat;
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
    return frame.hints(
        List.of(new Hint("Enter", "Answer", ""), new Hint("Esc", "Back", ListScreen.BACK)));
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (key.key().equals("esc")) {
      seat.remove(this);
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
      seat.remove(this);
    } catch (BadInput e) {
      complaint = String.valueOf(e.getMessage());
      seat.news(List.of(complaint), List.of());
    }
  }

  @Override
  public void on(Input input) {
    if (input instanceof Input.Paste paste) {
      editor.insert(paste.text().strip());
    } else if (input instanceof Input.Pointer pointer
        && pointer.gesture() == Input.Gesture.PRESS
        && ListScreen.BACK.equals(pointer.action())) {
      seat.remove(this);
    }
  }
}
