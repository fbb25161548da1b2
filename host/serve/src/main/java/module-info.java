import org.jspecify.annotations.NullMarked;

/**
 * Seats for many people in one process, and games that they share. It knows no protocol: {@code
 * host/network} connects browsers and terminals to it.
 */
@NullMarked
module cabinet.serve {
  requires static org.jspecify;
  requires transitive cabinet.system;
  requires transitive cabinet.ui;

  exports cabinet.serve;
  exports cabinet.serve.limits;
  exports cabinet.serve.room;
  exports cabinet.serve.store;

  uses cabinet.serve.Network;
}
