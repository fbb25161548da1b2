/**
 * Requests, answers and scenes as bytes, for a worker in another process. The reader trusts
 * nothing: sizes are bounded, and whatever is malformed is an {@link java.io.IOException}.
 */
package cabinet.engine.wire;
