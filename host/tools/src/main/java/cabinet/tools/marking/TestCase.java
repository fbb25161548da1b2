package cabinet.tools.marking;

/**
 * What is known of a test before it is run.
 *
 * @param id a script's file name, or a JUnit test's {@code Class.method}
 * @param name what students see it called, which is the id unless the teacher gave it a name
 * @param hidden whether students learn only its name and their points
 * @param comment the teacher's comment at its top, which may be empty
 * @param hint what a student is told when it fails, which may be empty
 */
public record TestCase(
    String id, String name, double points, boolean hidden, String comment, String hint) {}
