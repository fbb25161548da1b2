import java.nio.file.Path;
import java.util.function.Supplier;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;

/** Prints the id of every game in a folder of PF4J plugins. */
public final class Pf4jList {
  public static void main(String[] args) {
    PluginManager manager = new JarPluginManager(Path.of(args[0]));
    manager.loadPlugins();
    manager.startPlugins();
    StringBuilder ids = new StringBuilder();
    for (Supplier<?> game : manager.getExtensions(Supplier.class)) {
      ids.append(game.get()).append('\n');
    }
    System.out.print(ids);
  }
}
