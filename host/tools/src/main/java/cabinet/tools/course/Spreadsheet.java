package cabinet.tools.course;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A CSV file that can be written again with some cells changed. It keeps its encoding, separator,
 * quotes and line endings, since a course system expects its own file back.
 */
final class Spreadsheet {
  private static final Pattern BYTE_ORDER_MARK = Pattern.compile("^(\uFEFF|\u00EF\u00BB\u00BF)?");

  private record Field(String raw, boolean quoted) {}

  private final Charset charset;
  private final String mark;
  private final String text;
  private final char separator;
  private final List<List<Field>> rows;

  /**
   * Reads a file's bytes.
   *
   * @throws BadInput if they are not CSV
   */
  Spreadsheet(String name, byte[] content) {
    // Latin-1 carries the bytes of any narrow encoding through unchanged.
    charset = TextFiles.wideCharset(content).orElse(StandardCharsets.ISO_8859_1);
    String whole = new String(content, charset);
    text = BYTE_ORDER_MARK.matcher(whole).replaceFirst("");
    mark = whole.substring(0, whole.length() - text.length());
    String heading = text.strip().lines().findFirst().orElse("");
    separator =
        Collections.max(
            List.of(',', ';', '\t'),
            Comparator.comparing(each -> heading.chars().filter(c -> c == each).count()));
    try {
      rows =
          CsvReader.builder()
              .fieldSeparator(separator)
              .skipEmptyLines(false)
              .allowExtraFields(true)
              .allowMissingFields(true)
              .build(new RowReader(), text)
              .stream()
              .toList();
    } catch (CsvParseException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new BadInput(name + " cannot be read as CSV: " + cause.getMessage());
    }
  }

  int height() {
    return rows.size();
  }

  /** Returns the text of each cell in a row, without the space around it. */
  List<String> row(int index) {
    return rows.get(index).stream()
        .map(field -> TextFiles.decode((mark + field.raw).getBytes(charset)).strip())
        .toList();
  }

  /** Returns the file with some cells of one column replaced, by their rows. */
  byte[] with(int column, Map<Integer, String> cells) throws IOException {
    List<List<Field>> changed = new ArrayList<>();
    rows.forEach(row -> changed.add(new ArrayList<>(row)));
    cells.forEach(
        (index, value) -> {
          List<Field> row = changed.get(index);
          row.addAll(
              Collections.nCopies(Math.max(0, column + 1 - row.size()), new Field("", false)));
          row.set(column, new Field(value, row.get(column).quoted));
        });
    LineDelimiter ending =
        Stream.of(LineDelimiter.CRLF, LineDelimiter.CR)
            .filter(each -> text.contains(each.toString()))
            .findFirst()
            .orElse(LineDelimiter.LF);
    StringWriter out = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(ending)
            .quoteStrategy(new QuotedAsBefore(changed))
            .build(out)) {
      changed.forEach(row -> csv.writeRecord(row.stream().map(Field::raw).toList()));
    }
    String written = out.toString();
    boolean ended = text.endsWith("\n") || text.endsWith("\r");
    int length = written.length() - (ended ? 0 : ending.toString().length());
    return (mark + written.substring(0, length)).getBytes(charset);
  }

  private static final class RowReader extends AbstractBaseCsvCallbackHandler<List<Field>> {
    private List<Field> row = new ArrayList<>();

    @Override
    protected void handleBegin(long line) {
      row = new ArrayList<>();
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
      row.add(new Field(new String(buffer, offset, length), quoted));
    }

    @Override
    protected List<Field> buildRecord() {
      return row;
    }
  }

  private record QuotedAsBefore(List<List<Field>> rows) implements QuoteStrategy {
    @Override
    public boolean quoteEmpty(int line, int column) {
      return rows.get(line - 1).get(column).quoted;
    }

    @Override
    public boolean quoteValue(int line, int column, String value) {
      return quoteEmpty(line, column);
    }
  }
}
