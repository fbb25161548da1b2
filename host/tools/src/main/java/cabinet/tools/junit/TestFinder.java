package cabinet.tools.junit;

import cabinet.api.BadInput;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Lists the test methods of some classes from javac's model of them. JUnit's own discovery needs
 * them compiled, and so would make the list depend on a submission.
 */
final class TestFinder {
  private static final String JUPITER = "org.junit.jupiter.api.";
  private static final String KIT = "cabinet.testkit.marks.";
  private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";
  private static final int MOST_POINTS = 1_000_000;

  private final Elements elements;
  private final Map<String, JUnitTest> tests = new LinkedHashMap<>();

  TestFinder(Elements elements) {
    this.elements = elements;
  }

  List<JUnitTest> tests() {
    return List.copyOf(tests.values());
  }

  /**
   * Adds the tests of a class and of those nested in it, in the order of their source.
   *
   * @throws BadInput for a test that JUnit would pass over, or that cannot be given a mark
   */
  void add(TypeElement type, String file) {
    if (annotation(type, JUPITER + "Disabled").isPresent()) {
      return;
    }
    if (!type.getModifiers().contains(Modifier.ABSTRACT)) {
      Set<Element> notOverridden = new HashSet<>(elements.getAllMembers(type));
      methodsOf(type)
          .distinct()
          .filter(
              method -> notOverridden.contains(method) || type.equals(method.getEnclosingElement()))
          .filter(method -> annotation(method, TESTABLE).isPresent())
          .filter(method -> annotation(method, JUPITER + "Disabled").isEmpty())
          .forEach(method -> add(type, method, file));
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(inner -> add(inner, file));
  }

  private void add(TypeElement type, ExecutableElement method, String file) {
    String id = nameOf(type) + "." + method.getSimpleName();
    String flaw = flaw(type, method);
    double points =
        setting(type, method, "Points")
            .map(value -> value instanceof Number n ? n.doubleValue() : Double.NaN)
            .orElse(1.0);
    if (!(points >= 0 && points <= MOST_POINTS)) {
      flaw = "needs @Points from 0 to 1,000,000";
    } else if (tests.containsKey(id)) {
      flaw = "is the name of two tests, and each needs a name of its own for its marks";
    }
    if (!flaw.isEmpty()) {
      throw new BadInput(file + ": " + id + " " + flaw);
    }
    String name =
        annotation(method, JUPITER + "DisplayName").map(TestFinder::value).orElse(id).toString();
    String comment = Objects.toString(elements.getDocComment(method), "");
    tests.put(
        id,
        new JUnitTest(
            id,
            name,
            points,
            setting(type, method, "Hidden").isPresent(),
            comment.strip().replaceAll("\\s+", " "),
            setting(type, method, "Hint").orElse("").toString()));
  }

  private static String flaw(TypeElement type, ExecutableElement method) {
    Set<Modifier> modifiers = method.getModifiers();
    if (modifiers.contains(Modifier.PRIVATE) || modifiers.contains(Modifier.STATIC)) {
      return "is private or static, so JUnit would not run it";
    } else if (method.getReturnType().getKind() != TypeKind.VOID
        && annotation(method, JUPITER + "TestFactory").isEmpty()) {
      return "is not void, so JUnit would not run it";
    } else if (type.getNestingKind().isNested()
        && !type.getModifiers().contains(Modifier.STATIC)
        && annotation(type, JUPITER + "Nested").isEmpty()) {
      return "is in an inner class with no @Nested, so JUnit would not run it";
    }
    return "";
  }

  private static String nameOf(TypeElement type) {
    return (type.getEnclosingElement() instanceof TypeElement outer ? nameOf(outer) + "." : "")
        + type.getSimpleName();
  }

  private static Stream<TypeElement> withSupertypes(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .filter(above -> above.getKind() == TypeKind.DECLARED)
            .flatMap(above -> withSupertypes((TypeElement) ((DeclaredType) above).asElement())));
  }

  private static Stream<ExecutableElement> methodsOf(TypeElement type) {
    return withSupertypes(type)
        .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream());
  }

  /**
   * Returns the value of the kit's annotation on a test, or else on the nearest class around it.
   */
  private static Optional<Object> setting(TypeElement type, ExecutableElement method, String name) {
    Stream<TypeElement> classes =
        Stream.<Element>iterate(type, TypeElement.class::isInstance, Element::getEnclosingElement)
            .flatMap(each -> withSupertypes((TypeElement) each));
    return Stream.<Element>concat(Stream.of(method), classes)
        .flatMap(each -> annotation(each, KIT + name).stream())
        .findFirst()
        .map(TestFinder::value);
  }

  private static Object value(AnnotationMirror annotation) {
    return annotation.getElementValues().values().stream()
        .findFirst()
        .map(value -> value.getValue())
        .orElse("");
  }

  /** Finds an annotation on an element, or on one of its annotations, as JUnit does. */
  private static Optional<AnnotationMirror> annotation(Element element, String name) {
    return annotation(element, name, new HashSet<>());
  }

  private static Optional<AnnotationMirror> annotation(
      Element element, String name, Set<Element> seen) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      Element type = mirror.getAnnotationType().asElement();
      if (((TypeElement) type).getQualifiedName().contentEquals(name)) {
        return Optional.of(mirror);
      }
      Optional<AnnotationMirror> found =
          seen.add(type) ? annotation(type, name, seen) : Optional.empty();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
