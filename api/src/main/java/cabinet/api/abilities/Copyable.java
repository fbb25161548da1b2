package cabinet.api.abilities;

import cabinet.api.Session;

/**
 * A session that can copy itself, so that undo need not run the whole log again. The host takes a
 * copy at every undo point and keeps a few dozen, so a copy should share its large, immutable
 * parts.
 */
public interface Copyable extends Session {
  /** Returns a session in the same state, on the same context, that shares nothing mutable. */
  Copyable copy();
}
