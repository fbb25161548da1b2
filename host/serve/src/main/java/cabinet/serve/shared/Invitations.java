package cabinet.serve.shared;

import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Item;
import java.util.List;

/** How one person passes codes on. */
public interface Invitations {
  /** Returns the address that opens a code in a browser. */
  String link(String code);

  /** Returns the command that opens it in a terminal. */
  String sshLine(String code);

  /** Puts text on the person's clipboard, or tells them how to. */
  void copy(String text);

  /** Adds a heading to a dialog, and under it both ways to use a code. */
  default void addTo(Dialog dialog, String heading, String code) {
    dialog.row(Item.info(heading, ""));
    for (String line : List.of(link(code), sshLine(code))) {
      dialog.row(Item.of(line, "", () -> copy(line)));
    }
  }
}
