package cabinet.e2e;

/** Small activities for the tests of plugin loading. */
final class Samples {
  static final String SERVICES = "META-INF/services/cabinet.api.Activity";
  static final String MODULE =
      "module sample { requires cabinet.api; provides cabinet.api.Activity with sample.Game; }";

  private Samples() {}

  /**
   * Returns the source of {@code sample.Game}, whose fact {@code made} is an expression's value.
   *
   * @param info the body of its {@code info} method
   */
  static String game(String info, String made) {
    return """
        package sample;
        import cabinet.api.*;
        public class Game implements Activity {
          public Info info() { %s }
          public Session start(Context context) {
            return new Session() {
              public void on(Action action) {}
              public void draw(cabinet.api.scene.Canvas canvas) {}
              public void report(Facts facts) {
                try { facts.put("made", %s); } catch (Exception e) { throw new Error(e); }
              }
            };
          }
        }
        """
        .formatted(info, made);
  }

  /** Returns a statement that returns the info of an activity with this id. */
  static String titled(String id) {
    return "return Info.titled(\"" + id + "\");";
  }

  static PluginJar modular(String info) {
    return PluginJar.compile(MODULE, game(info, "0"));
  }

  static PluginJar plain(String info) {
    return PluginJar.compile(game(info, "0")).with(SERVICES, "sample.Game\n");
  }

  /** Returns a plain jar that takes its id and its version from the file {@code about}. */
  static PluginJar readingItsName() {
    return plain(
        """
        try (var in = Game.class.getResourceAsStream("/about")) {
          String[] words = new String(in.readAllBytes()).split(" ", -1);
          return Info.titled(words[0]).version(words[1]);
        } catch (java.io.IOException e) { throw new Error(e); }
        """);
  }
}
