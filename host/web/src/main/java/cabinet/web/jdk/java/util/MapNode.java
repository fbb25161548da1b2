package cabinet.web.jdk.java.util;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry of a hash map. Only a linked map uses {@code older} and {@code newer}. */
final class MapNode<K, V> implements Map.Entry<K, V> {
  final K key;
  final int hash;
  V value;
  @Nullable MapNode<K, V> next;
  @Nullable MapNode<K, V> older;
  @Nullable MapNode<K, V> newer;

  MapNode(K key, int hash, V value) {
    this.key = key;
    this.hash = hash;
    this.value = value;
  }

  @SuppressWarnings("unchecked") // It starts out holding nothing.
  static <K, V> MapNode<K, V>[] array(int length) {
    return (MapNode<K, V>[]) new MapNode<?, ?>[length];
  }

  @Override
  public K getKey() {
    return key;
  }

  @Override
  public V getValue() {
    return value;
  }

  @Override
  public V setValue(V replacement) {
    V old = value;
    value = replacement;
    return old;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Map.Entry<?, ?> entry
        && Objects.equals(key, entry.getKey())
        && Objects.equals(value, entry.getValue());
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(key) ^ Objects.hashCode(value);
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
