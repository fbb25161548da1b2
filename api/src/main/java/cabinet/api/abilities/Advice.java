package cabinet.api.abilities;

/** A self-contained computation of what to do next. */
public interface Advice {
  /** Thinks until it has an answer or the budget says to stop. */
  Plan think(Budget budget);
}
