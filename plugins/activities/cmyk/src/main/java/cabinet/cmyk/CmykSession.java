package cabinet.cmyk;

import cabinet.api.Action;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import java.util.List;

/** Takes answers and slider moves, and announces the result whenever all four inks are given. */
final class CmykSession implements Session {
  private final Context context;
  private final Mix mix = new Mix();

  CmykSession(Context context) {
    this.context = context;
  }

  @Override
  public void on(Action action) {
    if (action.is("set")) {
      give(Ink.ALL, numbers(action.parts(Ink.ALL.size())));
    } else if (action.is("ink")) {
      List<Action> parts = action.parts(2);
      give(List.of(named(parts.get(0))), numbers(parts.subList(1, 2)));
    } else if (mix.missing().isPresent()) {
      give(List.of(mix.missing().get()), List.of(action.text()));
    } else {
      context.announce("All four inks are given. To change them, use set C M Y K.");
    }
  }

  @Override
  public void draw(Canvas canvas) {
    MixView.draw(canvas, mix);
  }

  @Override
  public void report(Facts facts) {
    facts.put("cmyk", Ink.ALL.stream().map(mix::given).toList());
    facts.put("rgb", mix.missing().isPresent() ? null : mix.colour().channels());
  }

  /** Sets every one of some inks or, if one answer is not a percentage, none of them. */
  private void give(List<Ink> inks, List<String> answers) {
    for (int i = 0; i < inks.size(); i++) {
      if (Percentage.parse(answers.get(i)).isEmpty()) {
        context.announce(inks.get(i).label() + " must be a whole number from 0 to 100.");
        return;
      }
    }
    context.markUndo();
    for (int i = 0; i < inks.size(); i++) {
      mix.set(inks.get(i), Percentage.parse(answers.get(i)).orElseThrow());
    }
    if (mix.missing().isEmpty()) {
      Rgb rgb = mix.colour();
      context.announce("RGB representation: " + rgb.red() + " " + rgb.green() + " " + rgb.blue());
      context.finish(Outcome.DONE);
    }
  }

  private static List<String> numbers(List<Action> parts) {
    for (Action part : parts) {
      if (!Percentage.isNumber(part.text())) {
        throw part.expected("a number for each ink");
      }
    }
    return parts.stream().map(Action::text).toList();
  }

  private static Ink named(Action name) {
    return Ink.ALL.stream()
        .filter(ink -> ink.label().equalsIgnoreCase(name.text()))
        .findFirst()
        .orElseThrow(() -> name.expected("cyan, magenta, yellow or black"));
  }
}
