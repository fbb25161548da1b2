package cabinet.web.jdk.java.util;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A hash set that iterates in the order that Java 17's does. */
public class THashSet<E> extends AbstractSet<E> implements Cloneable {
  private final THashMap<E, Boolean> map;

  public THashSet() {
    map = new THashMap<>();
  }

  public THashSet(int capacity) {
    map = new THashMap<>(capacity);
  }

  public THashSet(int capacity, float load) {
    map = new THashMap<>(capacity, load);
  }

  public THashSet(Collection<? extends E> items) {
    this(new THashMap<>(Math.max(16, (int) (items.size() / 0.75f) + 1)), items);
  }

  @SuppressWarnings("this-escape") // A subclass sees these additions, as one of Java's set does.
  THashSet(THashMap<E, Boolean> map, Collection<? extends E> items) {
    this.map = map;
    addAll(items);
  }

  @Override
  public Iterator<E> iterator() {
    return map.keySet().iterator();
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return map.containsKey(item);
  }

  @Override
  public boolean add(E item) {
    return map.put(item, true) == null;
  }

  @Override
  public boolean remove(@Nullable Object item) {
    return map.remove(item) != null;
  }

  @Override
  public void clear() {
    map.clear();
  }

  @Override
  public Object clone() {
    THashSet<E> copy = new THashSet<>();
    copy.map.putAll(map);
    return copy;
  }
}
