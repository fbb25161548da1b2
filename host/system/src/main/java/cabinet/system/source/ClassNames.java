package cabinet.system.source;

/** The parts of a qualified name, such as {@code hw1.Board}. */
public final class ClassNames {
  private ClassNames() {}

  /** Returns all before the last dot, which is empty for the default package. */
  public static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  public static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  public static String qualified(String packageName, String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }
}
