package cabinet.ui.play;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** An activity of any picture and controls, which notes its actions and ends on {@code end}. */
final class Toy implements Activity {
  final List<String> sent = new ArrayList<>();
  int starts;
  private final Consumer<Canvas> picture;
  private final List<Control> controls;

  Toy(Consumer<Canvas> picture, Control... controls) {
    this.picture = picture;
    this.controls = List.of(controls);
  }

  @Override
  public Info info() {
    Info info = Info.titled("Toy");
    for (Control control : controls) {
      info = info.control(control);
    }
    return info;
  }

  @Override
  public Session start(Context context) {
    starts++;
    return new Session() {
      @Override
      public void on(Action action) {
        sent.add(action.toString());
        if (action.is("end")) {
          context.finish(Outcome.DONE);
        }
      }

      @Override
      public void draw(Canvas canvas) {
        picture.accept(canvas);
      }
    };
  }
}
