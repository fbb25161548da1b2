package cabinet.sokoban.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds where the boards of a text file start and end. */
final class BoardFinder {
  /** A shorter row of floor may be a board's own empty row, so it parts only two keepers. */
  private static final int SHORTEST_RULE = 3;

  /** Lines in a row that look like a board's. */
  private static final class Rows {
    int start = -1;
    int end;
    int walled;
    boolean piece;
    boolean keeper;

    /** Whether one row has a keeper and another piece, and so is a level even if it is alone. */
    boolean oneRowLevel;

    /** Whether a long rule stands above. */
    boolean ruledOff;

    void add(Lines lines, LineKind kind) {
      String line = lines.line();
      if (kind == LineKind.MISTYPED) {
        // It is left out again unless another row follows.
        keeper |= hasAny(line, "@");
        oneRowLevel |= hasAny(line, "@");
        piece |= hasAny(line, "@$");
        return;
      }
      start = start < 0 ? lines.start() : start;
      end = lines.end();
      if (kind == LineKind.WALLED) {
        walled += line.indexOf('|') < 0 ? 1 : 2;
        piece |= hasAny(line, Board.PIECES);
        keeper |= hasAny(line, "@+pP");
        oneRowLevel |= hasAny(line, "@+") && hasAny(line, "$*.");
      }
    }

    void append(Rows below) {
      end = below.end;
      walled += below.walled;
      piece |= below.piece;
      keeper |= below.keeper;
      oneRowLevel |= below.oneRowLevel;
    }

    /** Rules and banners drawn with # have no pieces, or only one row. */
    boolean isBoard() {
      return piece && (walled > 1 || oneRowLevel);
    }
  }

  private final IntStream.Builder bounds = IntStream.builder().add(0);
  private final boolean current;
  private Rows block = new Rows();

  /** The block again, cut at its rules. */
  private final List<Rows> parts = new ArrayList<>();

  private Rows part = new Rows();
  private WrappedRows wrapped = new WrappedRows();

  private BoardFinder(Reading reading) {
    current = reading == Reading.CURRENT;
  }

  /** Where each stretch of the text starts: notes, a board, notes and so on, and then the end. */
  static int[] bounds(String text, Reading reading) {
    BoardFinder finder = new BoardFinder(reading);
    for (Lines lines = new Lines(text, 0, text.length()); lines.advance(); ) {
      finder.read(lines);
    }
    finder.closeBlock();
    return finder.bounds.add(text.length()).build().toArray();
  }

  private void read(Lines lines) {
    String line = lines.line();
    LineKind kind = LineKind.of(line);
    if (current && wrapped.isRow(lines, kind, block.keeper)) {
      kind = LineKind.WALLED;
    }
    if (kind == LineKind.PROSE || (kind == LineKind.MISTYPED && block.walled == 0)) {
      closeBlock();
      return;
    }
    block.add(lines, kind);
    if (kind == LineKind.BARE && isRule(line)) {
      closePart();
      part.ruledOff |= line.strip().length() >= SHORTEST_RULE;
    } else {
      part.add(lines, kind);
    }
  }

  /** Floor alone, such as "-----", or one symbol over and over, such as "* * *". */
  private static boolean isRule(String line) {
    int[] pieces = line.chars().filter(symbol -> Board.PIECES.indexOf(symbol) >= 0).toArray();
    return pieces.length == 0
        || (pieces.length >= SHORTEST_RULE && IntStream.of(pieces).distinct().count() == 1);
  }

  private void closePart() {
    if (part.start >= 0) {
      parts.add(part);
      part = new Rows();
    }
  }

  /** A board may have rows of floor alone, so they part boards only where there are two keepers. */
  private void closeBlock() {
    if (block.start < 0) {
      return;
    }
    closePart();
    if (current && parts.stream().filter(rows -> rows.keeper).count() > 1) {
      Rows board = parts.get(0);
      for (Rows next : parts.subList(1, parts.size())) {
        if (next.ruledOff || (board.keeper && next.keeper)) {
          keep(board);
          board = next;
        } else {
          board.append(next);
        }
      }
      keep(board);
    } else {
      keep(block);
    }
    block = new Rows();
    parts.clear();
    part = new Rows();
    wrapped = new WrappedRows();
  }

  private void keep(Rows rows) {
    if (rows.isBoard()) {
      bounds.add(rows.start).add(rows.end);
    }
  }

  private static boolean hasAny(String line, String symbols) {
    for (int i = 0; i < symbols.length(); i++) {
      if (line.indexOf(symbols.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }
}
