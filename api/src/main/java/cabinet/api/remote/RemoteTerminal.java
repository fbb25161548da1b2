package cabinet.api.remote;

/**
 * A terminal at the other end of a connection, such as SSH. It is in raw mode already. Its bytes
 * pass through the streams of the {@link cabinet.api.render.Surroundings}, and the process's own
 * terminal and signals have nothing to do with it.
 *
 * @since 1.1
 */
public interface RemoteTerminal {
  /** Returns its width now, or 0 if that is not known. */
  int columns();

  /** Returns its height now, or 0 if that is not known. */
  int rows();

  /** Has a listener called, on any thread, after each change of size. */
  void onResize(Runnable listener);
}
