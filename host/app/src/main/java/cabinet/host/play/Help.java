package cabinet.host.play;

import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.render.Hint;
import cabinet.engine.input.Controller;
import cabinet.engine.input.Hints;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Launch;
import cabinet.host.lists.Dialog;
import cabinet.host.lists.Item;
import cabinet.host.live.Arcade;

/** The help during play. */
public final class Help {
  private Help() {}

  static Dialog dialog(Arcade arcade, PlayScreen play, Controller controller, boolean hints) {
    Info info = play.run().launch().info();
    Dialog dialog = new Dialog(arcade, play::veiled, "Help", info.summary());
    for (Hint hint : Hints.full(controller.keys())) {
      dialog.row(Item.info(hint.label(), hint.keys()));
    }
    Targets targets = new Targets(controller.scene());
    if (!targets.onStage().isEmpty() || !targets.buttons().isEmpty()) {
      dialog.row(Item.info("Point and choose", "Mouse, or Tab ←↑↓→ Enter"));
    }
    if (targets.onStage().stream().anyMatch(target -> !target.secondAction().isEmpty())) {
      dialog.row(Item.info("Right click", "F"));
    }
    if (controller.canZoom()) {
      dialog.row(Item.info("Zoom", "+ - 0 Wheel")).row(Item.info("Pan", "Shift-←↑↓→"));
    }
    for (Hint hint : HostKeys.ALL) {
      boolean stepping = hint.action().equals(":undo") || hint.action().equals(":redo");
      if (hint.action().equals(":hint") ? hints : !(stepping && play.run().isOnTheClock())) {
        dialog.row(Item.info(hint.label(), hint.keys()));
      }
    }
    return dialog;
  }

  /** Returns the help for a display that takes typed lines. */
  static String inLines(Launch launch) {
    return "Type one of: "
        + String.join(", ", launch.controls().stream().map(Help::scriptForm).distinct().toList())
        + "; or wait MS, undo, redo, hint, restart, menu, quit. At a prompt, put / before these.";
  }

  /** Returns a control as it is written in a script. */
  public static String scriptForm(Control control) {
    String action = control.action();
    return control.trigger() == Control.Trigger.HOLD
        ? "+" + action + " -" + action
        : (action + " " + control.argument()).strip();
  }
}
