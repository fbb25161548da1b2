package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.engine.script.Header;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.system.files.InputFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One script of a suite. It is read once, and checked as far as it can be without an activity. */
final class TestScript {
  private final Path file;
  private final Header header;
  private final TestCase test;
  private final List<ScriptLine> lines = new ArrayList<>();
  private String doubt = "";

  /**
   * Reads one.
   *
   * @throws BadInput if it is missing, or has a line that no activity could carry out
   */
  TestScript(Path file, String id) {
    this.file = file;
    try (ScriptReader reader = ScriptReader.ofScript(InputFiles.lines(file))) {
      header = reader.header();
      for (ScriptLine line = reader.next(); line != null; line = reader.next()) {
        try {
          add(line, reader.place(line.number()));
        } catch (BadInput e) {
          throw reader.at(line.number(), e);
        }
      }
    }
    test =
        new TestCase(
            id,
            header.name().isEmpty() ? id : header.name(),
            header.points(),
            header.isHidden(),
            header.comments(),
            header.hint());
  }

  private void add(ScriptLine line, String place) {
    if (line.times() == 0) {
      return;
    } else if (line.needsMarker() && line.times() > 1) {
      throw new BadInput(line.command().name() + " cannot be repeated");
    } else if (line.command().is(ScriptLine.COMPARE)) {
      Comparison.parse(line);
    } else if (line.command().is(ScriptLine.CHECK)) {
      line.command().bare();
    }
    Optional<String> doubted = line.checkForm();
    if (doubt.isEmpty() && doubted.isPresent()) {
      doubt = place + ": " + doubted.get();
    }
    lines.add(line);
  }

  Path file() {
    return file;
  }

  Header header() {
    return header;
  }

  TestCase test() {
    return test;
  }

  List<ScriptLine> lines() {
    return lines;
  }

  /** Returns the complaint about the first line that seems to have a wrong operator, if any. */
  String doubt() {
    return doubt;
  }

  /** Returns why it can tell nothing about a submission, which is empty if it can. */
  String flaw() {
    boolean judges = lines.stream().anyMatch(line -> line.isExpectation() || line.needsMarker());
    return judges ? "" : test.id() + " has no expect line, so it tests nothing";
  }

  boolean needsModel() {
    return lines.stream().anyMatch(line -> line.command().is(ScriptLine.COMPARE));
  }

  String place(ScriptLine line) {
    return test.id() + ", line " + line.number();
  }
}
