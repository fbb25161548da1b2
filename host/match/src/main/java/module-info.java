import org.jspecify.annotations.NullMarked;

/**
 * A game in progress, and one person's stored things. It has no threads, files or clock of its own:
 * those are handed to it, so it runs in a unit test as it does in the product.
 */
@NullMarked
module cabinet.match {
  requires static org.jspecify;
  requires transitive cabinet.engine;

  exports cabinet.match;
  exports cabinet.match.profile;
}
