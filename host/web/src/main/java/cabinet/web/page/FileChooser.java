package cabinet.web.page;

import cabinet.match.profile.Warnings;
import cabinet.web.display.Dom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.FileList;
import org.teavm.jso.typedarrays.Int8Array;

/** Takes files from the device, chosen in a dialog or dropped on the page. */
final class FileChooser {
  private static final int LARGEST = 16 << 20;

  private final HTMLInputElement input = (HTMLInputElement) Dom.byId("files");
  private final BrowserFiles files;
  private final Warnings warnings;
  private final Consumer<List<String>> opened;

  /** Takes what to give the names to, shortest first, once all the files have been read. */
  FileChooser(BrowserFiles files, Warnings warnings, Consumer<List<String>> opened) {
    this.files = files;
    this.warnings = warnings;
    this.opened = opened;
    input.addEventListener(
        "change",
        event -> {
          read(input.getFiles());
          // Otherwise choosing the same file again would be no change.
          input.setValue("");
        });
    Window.current().addEventListener("dragover", event -> event.preventDefault());
    Window.current()
        .addEventListener(
            "drop",
            event -> {
              event.preventDefault();
              read(Dom.dropped(event));
            });
  }

  void ask() {
    input.click();
  }

  private void read(FileList chosen) {
    int count = chosen.getLength();
    for (int i = 0; i < count; i++) {
      // A size past what an int holds may come out negative.
      if (chosen.get(i).getSize() > LARGEST || chosen.get(i).getSize() < 0) {
        warnings.warn(chosen.get(i).getName() + " is larger than the limit of 16 MiB");
        return;
      }
    }
    List<String> names = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = chosen.get(i).getName();
      chosen
          .get(i)
          .arrayBuffer()
          .then(
              content -> {
                files.add(name, new Int8Array(content).copyToJavaArray());
                names.add(name);
                if (names.size() == count) {
                  names.sort(Comparator.comparingInt(String::length));
                  opened.accept(names);
                }
                return content;
              },
              cause -> {
                warnings.warn(name + " cannot be read");
                return null;
              });
    }
  }
}
