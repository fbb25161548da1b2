package cabinet.sokoban.solver;

import org.jspecify.annotations.Nullable;

/** The positions that a search has met, by their 64-bit keys. A lost position has no node. */
final class Seen {
  private long[] keys = new long[1 << 8];
  private @Nullable Node[] nodes = new Node[keys.length];
  private int size;

  boolean contains(long key) {
    return keys[slot(key)] != 0;
  }

  @Nullable Node node(long key) {
    int slot = slot(key);
    return keys[slot] == 0 ? null : nodes[slot];
  }

  int size() {
    return size;
  }

  void put(long key, @Nullable Node node) {
    int slot = slot(key);
    size += keys[slot] == 0 ? 1 : 0;
    keys[slot] = key;
    nodes[slot] = node;
    if (2 * size > keys.length) {
      grow();
    }
  }

  private int slot(long key) {
    int slot = (int) key & (keys.length - 1);
    while (keys[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    @Nullable Node[] oldNodes = nodes;
    keys = new long[2 * oldKeys.length];
    nodes = new Node[keys.length];
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldKeys[i] != 0) {
        int slot = slot(oldKeys[i]);
        keys[slot] = oldKeys[i];
        nodes[slot] = oldNodes[i];
      }
    }
  }
}
