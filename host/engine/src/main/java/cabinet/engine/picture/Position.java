package cabinet.engine.picture;

import cabinet.api.BadInput;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;
import cabinet.engine.text.Suggestions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place that a script names. Each coordinate is in stage units, or a share of the stage. */
public record Position(double x, boolean xIsShare, double y, boolean yIsShare) {
  /** A length that is far smaller than anything on a stage. */
  public static final double TINY = 1e-5;

  private static final String COORDINATE = "(-?(?:[0-9]{1,9}(?:\\.[0-9]+)?|\\.[0-9]+))(%?)";
  private static final Pattern FORM = Pattern.compile(COORDINATE + "\\s*,\\s*" + COORDINATE);

  /**
   * Reads {@code 2.5,3} or {@code 50%,90%}.
   *
   * @throws BadInput naming {@code what} needs it, if the text is anything else
   */
  public static Position parse(String what, String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new BadInput(
          what
              + " needs a position, like 2.5,3 or 50%,90%"
              + (text.isBlank() ? "" : ", not '" + Suggestions.shortened(text) + "'"));
    }
    return new Position(
        Double.parseDouble(parts.group(1)),
        !parts.group(2).isEmpty(),
        Double.parseDouble(parts.group(3)),
        !parts.group(4).isEmpty());
  }

  /** Returns its point on a stage. */
  public Point on(Stage stage) {
    return new Point(along(x, xIsShare, stage.width()), along(y, yIsShare, stage.height()));
  }

  /** A box leaves out its far edges, but 100% should still be on the stage. */
  private static double along(double value, boolean isShare, double side) {
    double units = isShare ? value * side / 100 : value;
    return Math.abs(units - side) < TINY ? side - TINY : units;
  }
}
