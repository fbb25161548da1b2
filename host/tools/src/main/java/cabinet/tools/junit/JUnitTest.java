package cabinet.tools.junit;

/**
 * One test method, with all of its cases.
 *
 * @param id {@code Class.method}, with no package
 * @param name its {@code @DisplayName}, or else its id
 * @param comment its doc comment, or nothing
 */
public record JUnitTest(
    String id, String name, double points, boolean hidden, String comment, String hint) {
  String method() {
    return id.substring(id.lastIndexOf('.') + 1);
  }

  /** Returns the binary name of its class, with no package. */
  String className() {
    return id.substring(0, id.lastIndexOf('.')).replace('.', '$');
  }

  String topClass() {
    return id.substring(0, id.indexOf('.'));
  }
}
