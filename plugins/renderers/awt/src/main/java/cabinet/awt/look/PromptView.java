package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Prompt;
import cabinet.api.scene.Text.Align;

/** The prompt, as a text field. Its cursor is steady, so that a waiting window paints nothing. */
final class PromptView {
  static final double HEIGHT = 44;

  /** No field shows more characters than this. */
  private static final int VISIBLE = 300;

  private PromptView() {}

  static void draw(Sheet sheet, Prompt prompt, Box box) {
    Frame frame = sheet.frame();
    boolean hasKeyboard = frame.focus().box() == null && frame.focus().action() == null;
    sheet.fill(box, Space.MEDIUM, Colour.STAGE);
    sheet.edge(box, Space.MEDIUM, hasKeyboard ? 2 : 1, hasKeyboard ? Colour.ACCENT : Colour.LINE);

    Box inner = Space.narrowed(box, Space.LARGE);
    String label = prompt.label().strip();
    double labelWidth = Math.min(Type.LEAD.width(label), inner.width() * 0.7);
    sheet.text(label, Space.left(inner, labelWidth), Type.LEAD, Colour.MUTED, Align.LEFT);

    Box field = Space.after(inner, label.isEmpty() ? 0 : labelWidth + Space.SMALL);
    Type type = Type.TYPED;
    String typed = frame.typed();
    int cursor = Math.max(0, Math.min(typed.length(), frame.cursor()));
    int start = Math.max(0, cursor - VISIBLE);
    String shown = typed.substring(start, Math.min(typed.length(), cursor + VISIBLE));
    double before = type.width(typed.substring(start, cursor));
    double x = field.x() - Math.max(0, before - field.width() + Space.TIGHT);
    Sheet inField = sheet.inner(sheet.at(), sheet.at().snap(field));
    Box line = new Box(x, field.y(), type.width(shown), field.height());
    inField.text(shown, line, type, Colour.TEXT, Align.LEFT);
    if (hasKeyboard) {
      sheet.fill(Box.around(new Point(x + before + 1, box.centre().y()), 2, 20), 1, Colour.ACCENT);
    }
  }
}
