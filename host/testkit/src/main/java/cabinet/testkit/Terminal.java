package cabinet.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A screen of some size, drawn by whichever renderer on the class path can capture one. */
record Terminal(int cols, int rows) {
  private static final Pattern CODE_OR_CHARACTER = Pattern.compile("\033\\[([0-9;]*)m|[^\033]");
  private static final Pattern COLOUR = Pattern.compile("([34])8;2;(\\d+);(\\d+);(\\d+)");

  String text(Frame frame) {
    return capture(frame, Format.TEXT);
  }

  /** Returns the RGB values that each character shows: its ink unless it is blank, then paper. */
  List<List<List<Integer>>> colours(Frame frame) {
    return capture(frame, Format.ANSI).lines().map(Terminal::colours).toList();
  }

  private static List<List<Integer>> colours(String line) {
    List<List<Integer>> characters = new ArrayList<>();
    int[] inkAndPaper = new int[2];
    for (Matcher part = CODE_OR_CHARACTER.matcher(line); part.find(); ) {
      if (part.group(1) == null) {
        int paper = inkAndPaper[1];
        characters.add(part.group().equals(" ") ? List.of(paper) : List.of(inkAndPaper[0], paper));
        continue;
      }
      for (Matcher colour = COLOUR.matcher(part.group(1)); colour.find(); ) {
        int rgb = 0;
        for (int channel = 2; channel <= 4; channel++) {
          rgb = rgb << 8 | Integer.parseInt(colour.group(channel));
        }
        inkAndPaper[colour.group(1).equals("3") ? 0 : 1] = rgb;
      }
    }
    return characters;
  }

  private String capture(Frame frame, Format format) {
    for (Renderer renderer : ServiceLoader.load(Renderer.class)) {
      Optional<byte[]> screen = renderer.capture(frame, format, cols, rows);
      if (screen.isPresent()) {
        return new String(screen.get(), UTF_8);
      }
    }
    throw new IllegalStateException(
        "no renderer can draw the screen: put plugins/cabinet-console.jar on the test class path");
  }
}
