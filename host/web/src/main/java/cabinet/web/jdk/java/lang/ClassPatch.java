package cabinet.web.jdk.java.lang;

import cabinet.web.jdk.Instance;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Resources, from the table that the exporter writes. Each plugin has a root of its own. */
public final class ClassPatch {
  private ClassPatch() {}

  @Instance
  public static String getName(Class<?> type) {
    String name = getNameOriginal(type);
    return name == null ? "" : name.substring(rootLength(name));
  }

  @Instance
  public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
    // TeaVM keeps the name of a class only if it sees getName called on that class.
    int ownLength = type.getName().length();
    String owner = getNameOriginal(type).replace('.', '/');
    String content =
        resource(
            name.startsWith("/")
                ? owner.substring(0, owner.length() - ownLength) + name.substring(1)
                : owner.substring(0, owner.lastIndexOf('/') + 1) + name);
    if (content == null) {
      return null;
    }
    byte[] bytes = new byte[content.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) content.charAt(i);
    }
    return new ByteArrayInputStream(bytes);
  }

  /** Returns the length of the {@code plugin1.} that a plugin's class was moved under, or 0. */
  private static int rootLength(String className) {
    return className.startsWith("plugin") ? className.replace('/', '.').indexOf('.') + 1 : 0;
  }

  @Instance
  private static native String getNameOriginal(Class<?> type);

  @JSBody(
      params = "name",
      script =
          "return self.cabinetResources.get(name) || (self.cabinetResources.has(name) ? '' : null);")
  private static native @Nullable String resource(String name);
}
