package cabinet.web.jdk.java.util;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** A binary heap that gives equal items in the order that Java's does, as a path search needs. */
public class TPriorityQueue<E> extends AbstractQueue<E> {
  private final List<E> heap = new ArrayList<>();
  private final @Nullable Comparator<? super E> order;

  public TPriorityQueue() {
    order = null;
  }

  public TPriorityQueue(int capacity) {
    this();
  }

  public TPriorityQueue(@Nullable Comparator<? super E> order) {
    this.order = order;
  }

  public TPriorityQueue(int capacity, @Nullable Comparator<? super E> order) {
    this(order);
  }

  public TPriorityQueue(TPriorityQueue<E> other) {
    this((Collection<E>) other);
  }

  public TPriorityQueue(Collection<E> items) {
    if (items instanceof TPriorityQueue<E> queue) {
      order = queue.order;
    } else {
      order = items instanceof SortedSet<E> sorted ? sorted.comparator() : null;
    }
    heap.addAll(items);
    for (int i = heap.size() / 2 - 1; i >= 0; i--) {
      sink(i);
    }
  }

  public @Nullable Comparator<? super E> comparator() {
    return order;
  }

  @SuppressWarnings("unchecked") // Without a comparator, the items must be comparable.
  private boolean precedes(int one, int other) {
    E first = heap.get(one);
    E second = heap.get(other);
    return (order == null
            ? ((Comparable<E>) first).compareTo(second)
            : order.compare(first, second))
        < 0;
  }

  private void swap(int one, int other) {
    heap.set(one, heap.set(other, heap.get(one)));
  }

  private void rise(int start) {
    for (int at = start; at > 0 && precedes(at, (at - 1) / 2); at = (at - 1) / 2) {
      swap(at, (at - 1) / 2);
    }
  }

  private void sink(int start) {
    for (int at = start, child = 2 * at + 1; child < heap.size(); at = child, child = 2 * at + 1) {
      child += child + 1 < heap.size() && precedes(child + 1, child) ? 1 : 0;
      if (!precedes(child, at)) {
        return;
      }
      swap(at, child);
    }
  }

  private E removeAt(int index) {
    swap(index, heap.size() - 1);
    E removed = heap.remove(heap.size() - 1);
    if (index < heap.size()) {
      sink(index);
      rise(index);
    }
    return removed;
  }

  @Override
  public boolean offer(E item) {
    heap.add(Objects.requireNonNull(item));
    rise(heap.size() - 1);
    return true;
  }

  @Override
  public @Nullable E poll() {
    return heap.isEmpty() ? null : removeAt(0);
  }

  @Override
  public @Nullable E peek() {
    return heap.isEmpty() ? null : heap.get(0);
  }

  @Override
  public boolean remove(@Nullable Object item) {
    int index = heap.indexOf(item);
    if (index >= 0) {
      removeAt(index);
    }
    return index >= 0;
  }

  @Override
  public int size() {
    return heap.size();
  }

  @Override
  public void clear() {
    heap.clear();
  }

  @Override
  public Iterator<E> iterator() {
    List<E> items = new ArrayList<>(heap);
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < items.size();
      }

      @Override
      public E next() {
        return items.get(next++);
      }

      @Override
      public void remove() {
        TPriorityQueue.this.remove(items.get(next - 1));
      }
    };
  }
}
