package cabinet.web.jdk.java.util;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code LinkedHashMap}, since TeaVM's is built on the insides of its own map. */
public class TLinkedHashMap<K, V> extends THashMap<K, V> {
  private boolean byUse;
  private @Nullable MapNode<K, V> oldest;
  private @Nullable MapNode<K, V> newest;

  public TLinkedHashMap() {}

  public TLinkedHashMap(int capacity) {
    super(capacity);
  }

  public TLinkedHashMap(int capacity, float load) {
    super(capacity, load);
  }

  public TLinkedHashMap(int capacity, float load, boolean byUse) {
    super(capacity, load);
    this.byUse = byUse;
  }

  @SuppressWarnings("this-escape") // A subclass sees these additions, as one of Java's map does.
  public TLinkedHashMap(Map<? extends K, ? extends V> other) {
    copy(other);
  }

  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return false;
  }

  @Override
  void added(MapNode<K, V> node) {
    append(node);
    MapNode<K, V> eldest = Objects.requireNonNull(oldest);
    if (removeEldestEntry(eldest)) {
      remove(eldest.key);
    }
  }

  @Override
  void used(MapNode<K, V> node) {
    if (byUse && node.newer != null) {
      removed(node);
      append(node);
      changes++;
    }
  }

  private void append(MapNode<K, V> node) {
    node.older = newest;
    node.newer = null;
    if (newest == null) {
      oldest = node;
    } else {
      newest.newer = node;
    }
    newest = node;
  }

  @Override
  void removed(MapNode<K, V> node) {
    if (node.older == null) {
      oldest = node.newer;
    } else {
      node.older.newer = node.newer;
    }
    if (node.newer == null) {
      newest = node.older;
    } else {
      node.newer.older = node.older;
    }
  }

  @Override
  @Nullable MapNode<K, V> after(@Nullable MapNode<K, V> node) {
    return node == null ? oldest : node.newer;
  }

  @Override
  public void clear() {
    super.clear();
    oldest = null;
    newest = null;
  }

  @Override
  public Object clone() {
    return new TLinkedHashMap<>(this);
  }
}
