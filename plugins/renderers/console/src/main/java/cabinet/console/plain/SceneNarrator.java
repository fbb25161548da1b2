package cabinet.console.plain;

import cabinet.api.render.Frame;
import cabinet.api.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what to print for each frame's scene.
 *
 * <p>A scene is printed when its text changes. The exception is a scene with no description in an
 * activity that holds a dialogue, asking with prompts and replying with announcements. Its
 * transcript is complete as it is, and teachers compare it line by line. The dialogue ends when the
 * scene changes to something new with neither a prompt nor an announcement to tell the player. A
 * scene that changes while the same question is asked again is a game's board, and is printed.
 */
final class SceneNarrator {
  private List<String> previous = List.of();
  private boolean inDialogue;

  /** The label of the last frame's prompt, if it had one, and the scene that it was asked about. */
  private @Nullable String asked;

  private List<String> askedAbout = List.of();

  /** The scenes that the dialogue has replied to. Undo and redo return to these without a reply. */
  private final Set<List<String>> repliedTo = new HashSet<>();

  /** Returns the lines to print for a frame's scene, which are none if it has nothing new. */
  List<String> changes(Frame frame) {
    List<String> lines =
        frame.scene().description().isEmpty() ? undescribed(frame) : FrameText.of(frame.scene());
    boolean changed = !lines.equals(previous);
    previous = lines;
    return changed ? lines : List.of();
  }

  private List<String> undescribed(Frame frame) {
    Scene scene = frame.scene();
    if (frame.menu().isPresent()) {
      // The scene is only the menu's backdrop or preview.
      return List.of();
    }
    List<String> lines = FrameText.of(scene);
    String before = asked;
    asked = scene.prompt().isPresent() ? scene.prompt().get().label() : null;
    if (asked != null) {
      boolean board = asked.equals(before) && !lines.equals(askedAbout);
      askedAbout = lines;
      inDialogue = !board && (inDialogue || before == null);
      return inDialogue ? List.of() : lines;
    }
    if (inDialogue && (!frame.announcements().isEmpty() || repliedTo.contains(lines))) {
      repliedTo.add(lines);
      return List.of();
    }
    inDialogue = false;
    repliedTo.clear();
    if (lines.isEmpty() && !scene.stage().nodes().isEmpty()) {
      return List.of(frame.title() + " shows only a picture, and does not describe it in text.");
    }
    return lines;
  }
}
