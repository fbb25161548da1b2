package cabinet.ui.play;

import cabinet.api.Info;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.engine.input.Controller;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.KeyLegend;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Launch;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.seat.Seat;
import java.util.function.Supplier;

/** The help during play. */
final class Help {
  private Help() {}

  static Dialog dialog(
      Seat seat, Supplier<Frame.Builder> behind, Info info, Controller controller) {
    Dialog dialog = new Dialog(seat, behind, "Help", info.summary());
    for (Hint hint : KeyLegend.full(controller.keys())) {
      dialog.row(Item.info(hint.label(), hint.keys()));
    }
    Targets targets = new Targets(controller.view().scene());
    if (!targets.onStage().isEmpty() || !targets.buttons().isEmpty()) {
      dialog.row(Item.info("Point and choose", "Mouse, or Tab ←↑↓→ Enter"));
    }
    if (targets.onStage().stream().anyMatch(target -> !target.secondAction().isEmpty())) {
      dialog.row(Item.info("Right click", "F"));
    }
    if (controller.canZoom()) {
      dialog.row(Item.info("Zoom", "+ - 0 Wheel")).row(Item.info("Pan", "Shift-←↑↓→"));
    }
    for (HostCommand command : HostCommand.values()) {
      if (!command.keys().isEmpty() && command.appliesTo(controller.view().status())) {
        dialog.row(Item.info(command.label(), KeyLegend.names(command.keys())));
      }
    }
    return dialog;
  }

  /** Returns the help for a display that takes typed lines. */
  static String inLines(Launch launch) {
    return "Type one of: "
        + String.join(
            ", ", launch.controls().stream().map(KeyLegend::scriptForm).distinct().toList())
        + "; or wait MS, undo, redo, hint, restart, menu, quit. At a prompt, put / before these.";
  }
}
