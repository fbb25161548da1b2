package cabinet.tools.junit;

import cabinet.system.source.Compilation;
import cabinet.system.source.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Compiles the tests against one submission, so that an error fails only the tests that it must. A
 * method that does not compile is given a body that fails with javac's message, and a bad import is
 * dropped. Only an error elsewhere, as in a field, costs a whole file.
 */
final class TestCompiler {
  static final String DOES_NOT_COMPILE = "the test does not compile against this code";

  private static final int LONGEST_REASON = 4000;

  private final Map<String, byte[]> submission;
  private final String submissionErrors;
  private final Map<String, String> leftOut = new HashMap<>();

  /** Takes the student's classes, and javac's messages for any that did not compile. */
  TestCompiler(Map<String, byte[]> submission, String submissionErrors) {
    this.submission = submission;
    this.submissionErrors = submissionErrors;
  }

  /** Returns the classes by their binary names. Each round removes some code, so this ends. */
  Map<String, byte[]> compile(List<SourceFile> files) throws IOException {
    while (!files.isEmpty()) {
      DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
      try (Compilation compilation = new Compilation(JUnitLibrary.jars(), submission)) {
        if (compilation.task(files, List.of(), collector).call()) {
          return compilation.output().classes();
        }
      }
      List<SourceFile> next = new ArrayList<>();
      for (SourceFile file : files) {
        List<Diagnostic<? extends JavaFileObject>> errors =
            collector.getDiagnostics().stream()
                .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
                .filter(
                    error ->
                        file.equals(error.getSource())
                            || !(error.getSource() instanceof SourceFile))
                .toList();
        (errors.isEmpty() ? Optional.of(file) : without(errors, Outline.of(file)))
            .ifPresent(next::add);
      }
      files = next;
    }
    return Map.of();
  }

  /** Returns why a top-level class of the tests was left out, if it was. */
  Optional<String> whyLeftOut(String simpleName) {
    return Optional.ofNullable(leftOut.get(simpleName));
  }

  private Optional<SourceFile> without(
      List<Diagnostic<? extends JavaFileObject>> errors, Outline outline) {
    Map<Outline.Span, String> edits = new HashMap<>();
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      long at = outline.file.equals(error.getSource()) ? error.getPosition() : -1;
      String reason = reason(outline, error);
      Optional<Outline.Span> line =
          outline.imports.stream()
              .map(Outline.Import::span)
              .filter(span -> span.holds(at))
              .findAny();
      Optional<Outline.Span> body =
          outline.bodies.stream()
              .filter(
                  span ->
                      span.holds(at) && !outline.file.text().startsWith(Stub.START, span.start()))
              .findAny();
      if (line.isPresent()) {
        edits.put(line.get(), "");
      } else if (body.isPresent()) {
        edits.putIfAbsent(body.get(), Stub.failingWith(reason));
      } else {
        outline.classes.forEach(name -> leftOut.put(name, reason));
        return Optional.empty();
      }
    }
    return Optional.of(outline.rewritten(edits));
  }

  /** The line itself is not quoted, since it may be a hidden test's. */
  private String reason(Outline outline, Diagnostic<? extends JavaFileObject> error) {
    String reason =
        DOES_NOT_COMPILE
            + " ("
            + outline.file.getName()
            + ":"
            + error.getLineNumber()
            + "): "
            + error.getMessage(Locale.getDefault())
            + (submissionErrors.isEmpty() ? "" : "\n" + submissionErrors);
    return reason.substring(0, Math.min(reason.length(), LONGEST_REASON));
  }

  private static final class Stub {
    static final String START = "{throw new java.lang.AssertionError(\"";

    static String failingWith(String reason) {
      return START
          + reason.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\R", "\\\\n")
          + "\");}";
    }
  }
}
