package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Prompt;
import cabinet.api.scene.Text.Align;

/**
 * Draws the prompt as a text field. The cursor does not blink, so that an idle window never
 * repaints.
 */
final class PromptView {
  static final double HEIGHT = 44;

  /** No field is wide enough for more characters than this, so the rest need not be measured. */
  private static final int VISIBLE = 300;

  private PromptView() {}

  static void draw(DrawContext context, Prompt prompt, Box box) {
    Frame frame = context.frame();
    boolean hasKeyboard = frame.focus().box() == null && frame.focus().action() == null;
    context.fill(box, Spacing.MEDIUM, Colour.STAGE);
    context.edge(
        box, Spacing.MEDIUM, hasKeyboard ? 2 : 1, hasKeyboard ? Colour.ACCENT : Colour.LINE);

    Box inner = Spacing.narrowed(box, Spacing.LARGE);
    String label = prompt.label().strip();
    double labelWidth = Math.min(TextStyle.LEAD.width(label), inner.width() * 0.7);
    context.text(label, Spacing.left(inner, labelWidth), TextStyle.LEAD, Colour.MUTED, Align.LEFT);

    Box field = Spacing.after(inner, label.isEmpty() ? 0 : labelWidth + Spacing.SMALL);
    TextStyle type = TextStyle.LEAD;
    String typed = frame.typed();
    int cursor = Math.max(0, Math.min(typed.length(), frame.cursor()));
    int start = Math.max(0, cursor - VISIBLE);
    String shown = typed.substring(start, Math.min(typed.length(), cursor + VISIBLE));
    double before = type.width(typed.substring(start, cursor));
    double x = field.x() - Math.max(0, before - field.width() + Spacing.TIGHT);
    DrawContext inField = context.inner(context.transform(), context.transform().snap(field));
    Box line = new Box(x, field.y(), type.width(shown), field.height());
    inField.text(shown, line, type, Colour.TEXT, Align.LEFT);
    if (hasKeyboard) {
      context.fill(
          Box.around(new Point(x + before + 1, box.centre().y()), 2, 20), 1, Colour.ACCENT);
    }
  }
}
