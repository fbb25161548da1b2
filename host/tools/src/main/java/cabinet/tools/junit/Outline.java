package cabinet.tools.junit;

import cabinet.system.source.Compilation;
import cabinet.system.source.SourceFile;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a test's source that may be rewritten for a submission, and the names it uses. */
final class Outline {
  /** Some characters of the text, with the end left out. */
  record Span(int start, int end) {
    boolean holds(long position) {
      return position >= start && position < end;
    }
  }

  record Import(Span span, String name, boolean isStatic) {}

  final SourceFile file;
  final String packageName;
  final Span packageLine;
  final List<Import> imports = new ArrayList<>();

  /** The simple names of its top-level classes. */
  final List<String> classes = new ArrayList<>();

  /** The bodies of its methods, apart from those inside another. */
  final List<Span> bodies = new ArrayList<>();

  /** Its identifiers and its strings, since a test may look a class up by name. */
  final Set<String> words = new LinkedHashSet<>();

  /** Whether a class of it, which may be anonymous, has a supertype. */
  boolean extendsAnything;

  private Outline(SourceFile file, CompilationUnitTree unit, SourcePositions positions) {
    this.file = file;
    packageName = Objects.toString(unit.getPackageName(), "");
    Reader reader = new Reader(unit, positions);
    packageLine = unit.getPackage() == null ? new Span(0, 0) : reader.span(unit.getPackage());
    for (ImportTree line : unit.getImports()) {
      imports.add(
          new Import(reader.span(line), "" + line.getQualifiedIdentifier(), line.isStatic()));
    }
    for (Tree tree : unit.getTypeDecls()) {
      if (tree instanceof ClassTree type) {
        classes.add(type.getSimpleName().toString());
      }
    }
    reader.scan(unit, false);
  }

  static Outline of(SourceFile file) throws IOException {
    try (Compilation compilation = new Compilation(JUnitLibrary.jars(), Map.of())) {
      JavacTask task = compilation.task(List.of(file), List.of(), ignored -> {});
      CompilationUnitTree unit = task.parse().iterator().next();
      return new Outline(file, unit, Trees.instance(task).getSourcePositions());
    }
  }

  /** Returns the file with some spans replaced. Every line keeps its number. */
  SourceFile rewritten(Map<Span, String> replacements) {
    StringBuilder text = new StringBuilder(file.text());
    replacements.entrySet().stream()
        .sorted((a, b) -> Integer.compare(b.getKey().end(), a.getKey().end()))
        .forEach(
            edit -> {
              Span span = edit.getKey();
              String breaks = text.substring(span.start(), span.end()).replaceAll("[^\r\n]", " ");
              text.replace(span.start(), span.end(), edit.getValue() + breaks);
            });
    return file.withText(text.toString());
  }

  /** Its argument says whether the tree is inside a method. */
  private final class Reader extends TreeScanner<@Nullable Void, Boolean> {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    Reader(CompilationUnitTree unit, SourcePositions positions) {
      this.unit = unit;
      this.positions = positions;
    }

    Span span(Tree tree) {
      return new Span(
          (int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree));
    }

    @Override
    public @Nullable Void visitClass(ClassTree type, Boolean inside) {
      extendsAnything |=
          type.getExtendsClause() != null
              || !type.getImplementsClause().isEmpty()
              || type.getSimpleName().isEmpty();
      return super.visitClass(type, inside);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree method, Boolean inside) {
      if (!inside && method.getBody() != null) {
        bodies.add(span(method.getBody()));
      }
      return super.visitMethod(method, true);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, Boolean inside) {
      words.add(name.getName().toString());
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree select, Boolean inside) {
      words.add(select.getIdentifier().toString());
      return super.visitMemberSelect(select, inside);
    }

    @Override
    public @Nullable Void visitLiteral(LiteralTree literal, Boolean inside) {
      if (literal.getValue() instanceof String text) {
        words.add(text);
      }
      return null;
    }
  }
}
