package cabinet.web.served;

import cabinet.web.display.Dom;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** What the page itself has to say, over the game. It all goes into the page as text. */
final class Notices {
  private static final int COPIED_MILLIS = 2000;

  private final HTMLElement page = Dom.byId("page");
  private final HTMLElement connection = Dom.byId("connection");
  private final HTMLElement goodbye = Dom.byId("goodbye");
  private final HTMLElement copy = Dom.byId("copy");
  private final HTMLElement copied = Dom.byId("copied");
  private final HTMLTextAreaElement copyText = (HTMLTextAreaElement) Dom.byId("copy-text");

  Notices(Runnable connectAgain) {
    goodbye.addEventListener("close", event -> connectAgain.run());
    // Esc would close it, and the person may only be pressing that once too often.
    goodbye.addEventListener(
        "keydown",
        (KeyboardEvent event) -> {
          if (event.getKey().equals("Escape")) {
            event.preventDefault();
          }
        });
    for (HTMLElement dialog : List.of(goodbye, copy)) {
      dialog.addEventListener("keydown", event -> event.stopPropagation());
    }
    Dom.byId("copy-now")
        .addEventListener(
            "click",
            event -> {
              if (copyFrom(copyText)) {
                copied();
              }
            });
  }

  /** Dims the game, and says why. */
  void waiting(String why) {
    page.setClassName("offline");
    // A screen reader would say it again at each try.
    if (!why.equals(connection.getTextContent())) {
      connection.setTextContent(why);
    }
  }

  void playing() {
    page.setClassName("");
    connection.setTextContent("");
  }

  void goodbye(String reason) {
    waiting("");
    Dom.byId("reason").setTextContent(reason);
    show(goodbye);
  }

  /** Only a secure page has a clipboard to write to, and even there a browser may refuse. */
  void copy(String text) {
    writeToClipboard(
        text,
        this::copied,
        () -> {
          copyText.setValue(text);
          show(copy);
          copyText.select();
        });
  }

  private void copied() {
    copied.setTextContent("Copied");
    Window.setTimeout(() -> copied.setTextContent(""), COPIED_MILLIS);
  }

  @JSBody(
      params = {"text", "done", "refused"},
      script =
          "navigator.clipboard ? navigator.clipboard.writeText(text).then(done, refused) : refused();")
  private static native void writeToClipboard(String text, TimerHandler done, TimerHandler refused);

  /** This older way works on any page, in answer to a click. */
  @JSBody(params = "field", script = "field.select(); return document.execCommand('copy');")
  private static native boolean copyFrom(HTMLElement field);

  @JSBody(params = "dialog", script = "if (!dialog.open) dialog.showModal();")
  private static native void show(HTMLElement dialog);
}
