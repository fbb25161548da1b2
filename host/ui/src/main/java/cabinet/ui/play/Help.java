package cabinet.ui.play;

import cabinet.api.Info;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.scene.Target;
import cabinet.engine.input.Controller;
import cabinet.engine.input.HostKeys;
import cabinet.engine.input.KeyLegend;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Options;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import cabinet.ui.seat.Seat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The help during play. */
public final class Help {
  private Help() {}

  public static Dialog dialog(
      Seat seat, Supplier<Frame.Builder> behind, Launch launch, Controller controller) {
    Info info = launch.info();
    String rules = rules(launch);
    Dialog dialog = new Dialog(seat, behind, "Help", rules.isEmpty() ? info.summary() : rules);
    for (Hint hint : KeyLegend.full(controller.keys())) {
      dialog.row(Item.info(hint.label(), hint.keys()));
    }
    Targets targets = new Targets(controller.view().scene());
    if (!targets.onStage().isEmpty() || !targets.buttons().isEmpty()) {
      String keys = controller.focusKeys();
      dialog.row(Item.info("Point and choose", keys.isEmpty() ? "Mouse" : "Mouse, or " + keys));
    }
    if (targets.onStage().stream().anyMatch(Target::isMovable)) {
      dialog.row(Item.info("Move a thing", "Drag it, or choose it and a place"));
    }
    if (targets.onStage().stream().anyMatch(target -> !target.secondAction().isEmpty())
        && controller.hasRightClickKey()) {
      dialog.row(Item.info("Right click", "F"));
    }
    if (controller.canZoom()) {
      List<String> zoom = Stream.of("+", "-", "0").filter(key -> !controller.takes(key)).toList();
      dialog.row(Item.info("Zoom", (KeyLegend.names(zoom) + " Wheel").strip()));
      dialog.row(Item.info("Pan", "Shift-" + KeyLegend.ALL_ARROWS));
    }
    boolean withUndo = HostKeys.isKnownToUndo(info, controller.view().status());
    for (Hint hint : controller.hostKeys().legend(withUndo)) {
      dialog.row(Item.info(hint.label(), hint.keys()));
    }
    return dialog;
  }

  private static String rules(Launch launch) {
    String ofMode = Options.mode(launch.info(), launch.options()).map(Info.Mode::help).orElse("");
    return (launch.info().help() + "\n" + ofMode).strip();
  }

  /** Returns the help for a display that takes typed lines. */
  static String inLines(Launch launch) {
    return "Type one of: "
        + String.join(
            ", ", launch.controls().stream().map(KeyLegend::scriptForm).distinct().toList())
        + "; or wait MS, undo, redo, hint, restart, menu, quit. At a prompt, put / before these."
        + (" " + rules(launch).replace('\n', ' ')).stripTrailing();
  }
}
