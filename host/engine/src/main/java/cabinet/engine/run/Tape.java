package cabinet.engine.run;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A list that grows and shrinks at its end, and takes one byte an item where items recur, as the
 * lines of a log do. That keeps the longest script allowed within a small heap.
 */
final class Tape<T> extends AbstractList<T> {
  private static final int PAGE = 1 << 16;
  private static final int DISTINCT = 256;

  private static final class Page<T> {
    final List<T> items = new ArrayList<>();
    byte[] codes = new byte[DISTINCT];
  }

  private final TreeMap<Integer, Page<T>> pages = new TreeMap<>();
  private final Map<T, Integer> lastCodes = new HashMap<>();
  private Page<T> last = new Page<>();
  private int lastStart;
  private int size;

  Tape() {
    pages.put(0, last);
  }

  @Override
  public boolean add(T item) {
    Integer code = lastCodes.get(item);
    if (size - lastStart == PAGE || (code == null && last.items.size() == DISTINCT)) {
      last = new Page<>();
      lastStart = size;
      pages.put(size, last);
      lastCodes.clear();
      code = null;
    }
    if (code == null) {
      code = last.items.size();
      last.items.add(item);
      lastCodes.put(item, code);
    }
    if (size - lastStart == last.codes.length) {
      last.codes = Arrays.copyOf(last.codes, 2 * last.codes.length);
    }
    last.codes[size++ - lastStart] = code.byteValue();
    return true;
  }

  @Override
  public T get(int index) {
    Map.Entry<Integer, Page<T>> page = pageOf(Objects.checkIndex(index, size));
    return page.getValue().items.get(page.getValue().codes[index - page.getKey()] & 0xFF);
  }

  @Override
  public int size() {
    return size;
  }

  /** Drops everything from an index on. */
  void cut(int length) {
    size = length;
    if (length < lastStart) {
      pages.tailMap(length, false).clear();
      lastStart = pages.lastKey();
      last = pageOf(length).getValue();
      lastCodes.clear();
      for (T item : last.items) {
        lastCodes.put(item, lastCodes.size());
      }
    }
  }

  private Map.Entry<Integer, Page<T>> pageOf(int index) {
    return Objects.requireNonNull(pages.floorEntry(index));
  }
}
