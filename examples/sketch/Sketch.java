import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.*;
import cabinet.api.scene.*;
import java.io.PrintStream;
import java.util.Scanner;

/** Prints each frame as characters, and then reads one line. */
public class Sketch implements Renderer {
  static final int MOST_ROWS = 20;

  public String id() {
    return "sketch";
  }

  public Display open(Surroundings around) {
    Scanner in = new Scanner(around.in(), UTF_8);
    PrintStream out = new PrintStream(around.out(), true, UTF_8);
    return new Display() {
      public boolean isLive() {
        return false;
      }

      public void show(Frame frame) {
        out.println(frame.title());
        out.print(picture(frame.scene().stage()));
        for (Card card : frame.scene().panel()) {
          if (card instanceof Card.Figure figure) {
            out.println(figure.label() + ": " + figure.text());
          }
        }
        frame.announcements().forEach(out::println);
        around.send(in.hasNextLine() ? new Input.Line(in.nextLine()) : Input.Notice.CLOSED);
      }

      public void close() {}
    };
  }

  /** Marks each square whose centre lies under a shape or a tile. */
  static String picture(Stage stage) {
    double step = Math.max(1, stage.height() / MOST_ROWS);
    StringBuilder text = new StringBuilder();
    for (double y = step / 2; y < stage.height(); y += step) {
      for (double x = step / 2; x < stage.width(); x += step) {
        char mark = '.';
        for (Node node : stage.nodes()) {
          if (node.box().contains(new Point(x, y))) {
            mark = node instanceof Tile ? '#' : node instanceof Shape ? 'o' : mark;
          }
        }
        text.append(mark);
      }
      text.append('\n');
    }
    return text.toString();
  }
}
