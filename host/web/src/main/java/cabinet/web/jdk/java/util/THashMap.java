package cabinet.web.jdk.java.util;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A hash map that iterates in the order that Java 17's does, since a game may take its next move
 * from that order. It follows from when the table grows, and from which end of a bucket each method
 * adds to. The one exception is a bucket of more than eight keys in a table of 64 or more, which
 * Java rearranges.
 */
public class THashMap<K, V> extends AbstractMap<K, V> implements Cloneable {
  private static final int USUAL_BUCKETS = 16;
  private static final float USUAL_LOAD = 0.75f;
  private static final int CROWDED = 8;
  private static final int ROOMY_TABLE = 64;

  private final float load;

  /** Empty until the first key arrives. */
  private MapNode<K, V>[] buckets = MapNode.array(0);

  /** The number of buckets to start with, or 0 if that was left open. */
  private int planned;

  private int limit;
  private int size;
  int changes;

  public THashMap() {
    load = USUAL_LOAD;
  }

  public THashMap(int capacity) {
    this(capacity, USUAL_LOAD);
  }

  public THashMap(int capacity, float load) {
    if (capacity < 0 || load <= 0 || Float.isNaN(load)) {
      throw new IllegalArgumentException("capacity " + capacity + " with load factor " + load);
    }
    this.load = load;
    planned = powerOfTwo(capacity);
  }

  @SuppressWarnings("this-escape") // A subclass sees these additions, as one of Java's map does.
  public THashMap(Map<? extends K, ? extends V> other) {
    this();
    copy(other);
  }

  private static int powerOfTwo(int least) {
    return least <= 1 ? 1 : Integer.highestOneBit(Math.min(least, 1 << 30) - 1) << 1;
  }

  private static int hash(@Nullable Object key) {
    int hash = Objects.hashCode(key);
    return hash ^ (hash >>> 16);
  }

  private @Nullable MapNode<K, V> find(@Nullable Object key, int hash) {
    MapNode<K, V> node = size == 0 ? null : buckets[hash & (buckets.length - 1)];
    while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) {
      node = node.next;
    }
    return node;
  }

  private void grow() {
    MapNode<K, V>[] old = buckets;
    int count = old.length > 0 ? old.length * 2 : planned > 0 ? planned : USUAL_BUCKETS;
    buckets = MapNode.array(count);
    limit = old.length >= USUAL_BUCKETS ? limit * 2 : (int) (count * load);
    MapNode<K, V>[] ends = MapNode.array(old.length == 0 ? 0 : count);
    for (MapNode<K, V> first : old) {
      for (MapNode<K, V> node = first; node != null; ) {
        MapNode<K, V> next = node.next;
        int bucket = node.hash & (count - 1);
        if (ends[bucket] == null) {
          buckets[bucket] = node;
        } else {
          ends[bucket].next = node;
        }
        ends[bucket] = node;
        node.next = null;
        node = next;
      }
    }
  }

  /** {@code put} adds at the end of a bucket, and the methods that take a function at its front. */
  private void add(K key, int hash, V value, boolean atFront) {
    if (buckets.length == 0) {
      grow();
    }
    int bucket = hash & (buckets.length - 1);
    MapNode<K, V> node = new MapNode<>(key, hash, value);
    MapNode<K, V> last = null;
    int length = 0;
    for (MapNode<K, V> each = buckets[bucket]; each != null; each = each.next) {
      last = each;
      length++;
    }
    if (atFront || last == null) {
      node.next = buckets[bucket];
      buckets[bucket] = node;
    } else {
      last.next = node;
    }
    if (length >= (atFront ? CROWDED - 1 : CROWDED) && buckets.length < ROOMY_TABLE) {
      grow();
    }
    size++;
    changes++;
    if (!atFront && size > limit) {
      grow();
    }
    added(node);
  }

  @SuppressWarnings({"NullAway", "ReferenceEquality"}) // An empty bucket is null.
  final void unlink(MapNode<K, V> node) {
    int bucket = node.hash & (buckets.length - 1);
    if (buckets[bucket] == node) {
      buckets[bucket] = node.next;
    }
    for (MapNode<K, V> each = buckets[bucket]; each != null; each = each.next) {
      if (each.next == node) {
        each.next = node.next;
      }
    }
    size--;
    changes++;
    removed(node);
  }

  void added(MapNode<K, V> node) {}

  void used(MapNode<K, V> node) {}

  void removed(MapNode<K, V> node) {}

  /** Returns the node after one in the order of iteration, or the first after null. */
  @Nullable MapNode<K, V> after(@Nullable MapNode<K, V> node) {
    MapNode<K, V> next = node == null ? null : node.next;
    int bucket = node == null ? 0 : (node.hash & (buckets.length - 1)) + 1;
    while (next == null && bucket < buckets.length) {
      next = buckets[bucket++];
    }
    return next;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return find(key, hash(key)) != null;
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return getOrDefault(key, null);
  }

  @Override
  public @Nullable V getOrDefault(@Nullable Object key, @Nullable V otherwise) {
    MapNode<K, V> node = find(key, hash(key));
    if (node == null) {
      return otherwise;
    }
    used(node);
    return node.value;
  }

  @Override
  public @Nullable V put(K key, V value) {
    return store(key, value, true);
  }

  @Override
  public @Nullable V putIfAbsent(K key, V value) {
    return store(key, value, false);
  }

  private @Nullable V store(K key, V value, boolean replaces) {
    int hash = hash(key);
    MapNode<K, V> node = find(key, hash);
    if (node == null) {
      add(key, hash, value, false);
      return null;
    }
    used(node);
    return replaces || node.value == null ? node.setValue(value) : node.value;
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    copy(other);
  }

  final void copy(Map<? extends K, ? extends V> other) {
    if (buckets.length == 0 && !other.isEmpty()) {
      planned = Math.max(planned, powerOfTwo((int) (other.size() / load + 1)));
    }
    while (buckets.length > 0 && other.size() > limit) {
      grow();
    }
    for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
      store(entry.getKey(), entry.getValue(), true);
    }
  }

  @Override
  public @Nullable V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    makeRoom();
    V known = getOrDefault(key, null);
    if (known != null) {
      return known;
    }
    int before = changes;
    V value = function.apply(key);
    checkUnchanged(before);
    return value == null ? null : settle(key, value);
  }

  @Override
  public @Nullable V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    makeRoom();
    V known = getOrDefault(key, null);
    int before = changes;
    V value = function.apply(key, known);
    checkUnchanged(before);
    return settle(key, value);
  }

  @Override
  public @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(value);
    return compute(key, (unused, known) -> known == null ? value : function.apply(known, value));
  }

  private void makeRoom() {
    if (size > limit || buckets.length == 0) {
      grow();
    }
  }

  private @Nullable V settle(K key, @Nullable V value) {
    int hash = hash(key);
    MapNode<K, V> node = find(key, hash);
    if (node == null && value != null) {
      add(key, hash, value, true);
    } else if (node != null && value != null) {
      node.value = value;
    } else if (node != null) {
      unlink(node);
    }
    return value;
  }

  final void checkUnchanged(int before) {
    if (changes != before) {
      throw new ConcurrentModificationException();
    }
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    MapNode<K, V> node = find(key, hash(key));
    if (node == null) {
      return null;
    }
    unlink(node);
    return node.value;
  }

  @Override
  public void clear() {
    Arrays.fill(buckets, null);
    size = 0;
    changes++;
  }

  @Override
  public Set<K> keySet() {
    return new MapViews.Keys<>(this);
  }

  @Override
  public Collection<V> values() {
    return new MapViews.Values<>(this);
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<>(this);
  }

  @Override
  public Object clone() {
    return new THashMap<>(this);
  }
}
