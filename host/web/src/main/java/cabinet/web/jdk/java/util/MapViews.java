package cabinet.web.jdk.java.util;

import java.util.AbstractCollection;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A hash map's keys, values and entries, as collections that change with it. */
final class MapViews {
  private MapViews() {}

  static final class Keys<K, V> extends AbstractSet<K> {
    private final THashMap<K, V> map;

    Keys(THashMap<K, V> map) {
      this.map = map;
    }

    @Override
    public Iterator<K> iterator() {
      return new Walk<>(map, MapNode::getKey);
    }

    @Override
    public int size() {
      return map.size();
    }

    @Override
    public boolean contains(@Nullable Object key) {
      return map.containsKey(key);
    }

    @Override
    public boolean remove(@Nullable Object key) {
      int before = map.size();
      map.remove(key);
      return map.size() < before;
    }
  }

  static final class Values<K, V> extends AbstractCollection<V> {
    private final THashMap<K, V> map;

    Values(THashMap<K, V> map) {
      this.map = map;
    }

    @Override
    public Iterator<V> iterator() {
      return new Walk<>(map, MapNode::getValue);
    }

    @Override
    public int size() {
      return map.size();
    }
  }

  static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final THashMap<K, V> map;

    Entries(THashMap<K, V> map) {
      this.map = map;
    }

    @Override
    public Iterator<Map.Entry<K, V>> iterator() {
      return new Walk<>(map, node -> node);
    }

    @Override
    public int size() {
      return map.size();
    }
  }

  private static final class Walk<K, V, T> implements Iterator<T> {
    private final THashMap<K, V> map;
    private final Function<MapNode<K, V>, T> part;
    private @Nullable MapNode<K, V> current;
    private @Nullable MapNode<K, V> next;
    private int changes;

    Walk(THashMap<K, V> map, Function<MapNode<K, V>, T> part) {
      this.map = map;
      this.part = part;
      next = map.size() == 0 ? null : map.after(null);
      changes = map.changes;
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public T next() {
      map.checkUnchanged(changes);
      MapNode<K, V> node = next;
      if (node == null) {
        throw new NoSuchElementException();
      }
      current = node;
      next = map.after(node);
      return part.apply(node);
    }

    @Override
    public void remove() {
      MapNode<K, V> node = current;
      if (node == null) {
        throw new IllegalStateException();
      }
      map.checkUnchanged(changes);
      map.unlink(node);
      current = null;
      changes = map.changes;
    }
  }
}
