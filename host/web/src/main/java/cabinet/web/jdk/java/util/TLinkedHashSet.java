package cabinet.web.jdk.java.util;

import java.util.Collection;
import java.util.List;

/** Stands in for {@code LinkedHashSet}, since TeaVM's is built on the insides of its own set. */
public class TLinkedHashSet<E> extends THashSet<E> {
  public TLinkedHashSet() {
    this(List.of());
  }

  public TLinkedHashSet(int capacity) {
    super(new TLinkedHashMap<>(capacity), List.of());
  }

  public TLinkedHashSet(int capacity, float load) {
    super(new TLinkedHashMap<>(capacity, load), List.of());
  }

  public TLinkedHashSet(Collection<? extends E> items) {
    super(new TLinkedHashMap<>(), items);
  }

  @Override
  public Object clone() {
    return new TLinkedHashSet<>(this);
  }
}
