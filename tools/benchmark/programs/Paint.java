import cabinet.api.Activity;
import cabinet.api.Control;
import cabinet.api.Outcome;
import cabinet.api.render.Frame;
import cabinet.api.scene.Node;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import cabinet.awt.look.Composer;
import cabinet.awt.raster.FrameBuffer;
import cabinet.testkit.Game;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Plays the activities of a jar at random, and prints the 99th percentile of the time that the
 * window's painter takes to lay out and paint a frame in memory, in milliseconds.
 */
public final class Paint {
  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;
  private static final int WARM_UP = 600;
  private static final int FRAMES = 1200;
  private static final int FRAME_MILLIS = 16;
  private static final int FRAMES_PER_ACTION = 8;
  private static final Map<String, String> CLASSIC = Map.of("rules", "classic");

  public static void main(String[] args) throws Exception {
    Path jar = Path.of(args[0]);
    ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
    ModuleDescriptor module = ModuleFinder.of(jar).findAll().iterator().next().descriptor();
    for (ModuleDescriptor.Provides provides : module.provides()) {
      if (provides.service().equals(Activity.class.getName())) {
        for (String name : provides.providers()) {
          Activity activity = (Activity) loader.loadClass(name).getConstructor().newInstance();
          System.out.println(activity.info().title() + "\t" + slowFrame(activity));
        }
      }
    }
  }

  private static double slowFrame(Activity activity) {
    Random random = new Random(1);
    Composer composer = new Composer();
    FrameBuffer picture = new FrameBuffer();
    Game game = Game.of(activity).start();
    long[] nanos = new long[WARM_UP + FRAMES];
    for (int i = 0; i < nanos.length; i++) {
      if (i % FRAMES_PER_ACTION == 0) {
        if (game.outcome() != Outcome.PLAYING && random.nextInt(4) == 0) {
          game = Game.of(activity).seed(i).start();
        }
        List<String> actions = actions(activity, game.scene(), random);
        game.act(actions.get(random.nextInt(actions.size())));
      }
      Frame frame = Frame.of(activity.info().title(), game.advance(FRAME_MILLIS).scene()).build();
      long started = System.nanoTime();
      picture.show(
          composer.compose(frame, WIDTH, HEIGHT, 1, i * FRAME_MILLIS).marks(), WIDTH, HEIGHT);
      nanos[i] = System.nanoTime() - started;
    }
    Arrays.sort(nanos, WARM_UP, nanos.length);
    return nanos[WARM_UP + FRAMES * 99 / 100] / 1e6;
  }

  /** Returns some of what a player could do now: type, press a key or click a target. */
  private static List<String> actions(Activity activity, Scene scene, Random random) {
    List<String> actions = new ArrayList<>(List.of("wait 0"));
    if (scene.prompt().isPresent()) {
      actions.add("enter " + random.nextInt(101));
    }
    for (Control control : activity.info().controls()) {
      if (!control.keys().isEmpty() && control.appliesTo(CLASSIC) && !control.isSetting()) {
        actions.add(control.action());
      }
    }
    for (Node node : scene.stage().nodes()) {
      if (node instanceof Target target) {
        actions.add(click(target, random));
      }
    }
    return actions;
  }

  private static String click(Target target, Random random) {
    String row = target.kind() == Target.Kind.SLIDER ? "" : random.nextInt(target.rows()) + ",";
    return target.action().replaceFirst("\\{}", row + random.nextInt(target.cols()));
  }
}
