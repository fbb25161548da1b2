package cabinet.snake;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import cabinet.snake.rules.ClassicSteering;
import cabinet.snake.rules.Field;
import cabinet.snake.rules.ModernSteering;
import cabinet.snake.view.FieldView;
import java.util.List;

/** A snake that grows as it eats, by the course's rules or the modern ones. */
public final class Snake implements Activity {
  private static final String RULES = "rules";
  private static final String CLASSIC = "classic";
  private static final String MODERN = "modern";

  @Override
  public Info info() {
    return Info.titled("Snake")
        .summary("Eat, grow, and keep out of your own way.")
        .help(
            "Steer the snake to the apple. Each one scores a point and makes the snake longer."
                + " Hitting the snake, or a wall, ends the game. Filling the board wins it.")
        .option(Option.choice(RULES, List.of(CLASSIC, MODERN), "Modern queues turns and speeds up"))
        .option(
            Option.number("rows", 8, 4, 100, "Height of the board")
                .defaultWhen(RULES, MODERN, "20"))
        .option(
            Option.number("cols", 16, 4, 100, "Width of the board")
                .defaultWhen(RULES, MODERN, "30"))
        .option(Option.flag("wrap", "Join the opposite edges"))
        .mode(
            Info.Mode.of("Classic", "The course's rules, on a small board.")
                .with(RULES, CLASSIC)
                .with("wrap", "false")
                .help("An arrow moves the snake at once, so you can hurry. Turning back is fatal."))
        .mode(modern("Modern", "A large board, and a snake that speeds up.", false).daily())
        .mode(modern("No walls", "Leave by one edge, and come back by the other.", true))
        .control(Control.of("left", "Steer", "left"))
        .control(Control.of("up", "Steer", "up"))
        .control(Control.of("down", "Steer", "down"))
        .control(Control.of("right", "Steer", "right"))
        .control(Control.of("debug", "Numbers", "d").setting().when(RULES, CLASSIC))
        // The modern game leaves D to those who steer with WASD.
        .control(Control.of("debug", "Numbers", "n").setting().when(RULES, MODERN))
        .highest("score")
        .waitingForFirstMove();
  }

  private static Info.Mode modern(String name, String summary, boolean wraps) {
    return Info.Mode.of(name, summary)
        .with(RULES, MODERN)
        .with("wrap", Boolean.toString(wraps))
        .help(
            "The snake speeds up as it grows. You can press up to three turns ahead, and turning"
                + " back is ignored."
                + (wraps ? " There are no walls: opposite edges are joined." : ""));
  }

  @Override
  public Session start(Context context) {
    Field field =
        new Field(
            context.number("rows"), context.number("cols"), context.flag("wrap"), context.random());
    return context.text(RULES).equals(MODERN)
        ? new SnakeSession(context, field, new ModernSteering(field), FieldView.modern(field))
        : new SnakeSession(context, field, new ClassicSteering(field), FieldView.classic(field));
  }
}
