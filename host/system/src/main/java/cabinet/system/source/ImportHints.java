package cabinet.system.source;

import cabinet.api.Activity;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Advice under javac's messages, for the wrong and missing imports of a student's first hour. */
final class ImportHints {
  private static final List<String> PACKAGES =
      List.of(
          "cabinet.api",
          "cabinet.api.scene",
          "cabinet.api.abilities",
          "cabinet.api.media",
          "cabinet.api.seats",
          "cabinet.api.tiles");

  /** An unknown name is a class to javac, or a variable or a package if a dot follows it. */
  private static final Pattern UNKNOWN =
      Pattern.compile(
          "(?m)^ +symbol: +(?:class|variable) ([A-Z]\\w*)$|error: package ([A-Z]\\w*) does not");

  private static final Pattern AWT = Pattern.compile("\\bjavax?\\.(awt|swing)\\b");
  private static final Pattern AWT_COLOR =
      Pattern.compile("\\bColor cannot be converted to (\\w+\\.)*Colour");

  private static final String COLOUR =
      "Cabinet's class is spelt Colour, as in Colour.RED. It needs: import cabinet.api.scene.*;";
  private static final String NO_AWT =
      "An activity draws with cabinet.api.scene, which has its own Canvas, Colour, Point and Shape."
          + " Remove the imports of java.awt and javax.swing.";

  private ImportHints() {}

  /** Returns the messages, and under them each hint that applies. */
  static String addTo(String messages) {
    Set<String> hints = new LinkedHashSet<>();
    for (Matcher unknown = UNKNOWN.matcher(messages); unknown.find(); ) {
      String name = unknown.group(unknown.group(1) == null ? 2 : 1);
      if (name.equals("Color")) {
        hints.add(COLOUR);
      } else {
        apiPackageOf(name)
            .ifPresent(home -> hints.add("Add this line at the top: import " + home + ".*;"));
      }
    }
    boolean awtColor = AWT_COLOR.matcher(messages).find();
    if (awtColor) {
      hints.add(COLOUR);
    }
    if (awtColor || AWT.matcher(messages).find()) {
      hints.add(NO_AWT);
    }
    StringBuilder text = new StringBuilder(messages);
    hints.forEach(hint -> text.append("\nHint: ").append(hint));
    return text.toString();
  }

  private static Optional<String> apiPackageOf(String simpleName) {
    return PACKAGES.stream()
        .filter(
            home -> {
              Class<?> type = Class.forName(Activity.class.getModule(), home + "." + simpleName);
              return type != null && Modifier.isPublic(type.getModifiers());
            })
        .findFirst();
  }
}
