import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.graphics.TextGraphics;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.terminal.DefaultTerminalFactory;
import java.io.IOException;

/**
 * A well and a T that the arrows slide, in Lanterna, with no rules behind it. Any other key quits.
 * With an argument it opens the Swing terminal.
 */
public final class LanternaPiece {
  private static final int COLUMNS = 10;
  private static final int ROWS = 15;

  public static void main(String[] args) throws IOException {
    boolean inWindow = args.length > 0;
    Screen screen =
        new DefaultTerminalFactory()
            .setPreferTerminalEmulator(inWindow)
            .setForceTextTerminal(!inWindow)
            .createScreen();
    screen.startScreen();
    screen.setCursorPosition(null);
    int column = 4;
    KeyType key;
    do {
      draw(screen, column);
      key = screen.readInput().getKeyType();
      column += key == KeyType.ArrowLeft ? -1 : 1;
      column = Math.min(Math.max(column, 0), COLUMNS - 3);
    } while (key == KeyType.ArrowLeft || key == KeyType.ArrowRight);
    screen.close();
  }

  private static void draw(Screen screen, int column) throws IOException {
    screen.doResizeIfNecessary();
    TextGraphics pen = screen.newTextGraphics();
    pen.putString(46, 4, "Score 0");
    pen.setBackgroundColor(new TextColor.RGB(28, 30, 42));
    fill(pen, 0, 0, COLUMNS, ROWS);
    pen.setBackgroundColor(new TextColor.RGB(110, 200, 130));
    fill(pen, column + 1, 6, 1, 1);
    fill(pen, column, 7, 3, 1);
    screen.refresh();
  }

  private static void fill(TextGraphics pen, int column, int row, int width, int height) {
    pen.fillRectangle(
        new TerminalPosition(22 + 2 * column, 4 + row), new TerminalSize(2 * width, height), ' ');
  }
}
