package cabinet.serve.limits;

/** The limits that docs/serving.md states. */
public final class ServerLimits {
  /** Open sockets, admitted or not. A class may come from one address, through a router. */
  public static final int SOCKETS = 2000;

  public static final int SOCKETS_AN_ADDRESS = 600;

  /** Connections that have been admitted, and likewise the games and menus that are open. */
  public static final int VISITS = 500;

  public static final int ONLOOKERS = 50;

  /** Games of other people's plugins, each of which is a process. */
  public static final int CHILDREN = 16;

  public static final int THINKERS = 2;
  public static final int THINK_MILLIS = 3000;

  public static final int INPUTS_A_SECOND = 120;
  public static final int TERMINAL_BYTES_A_SECOND = 16_384;

  /** Answers to wrong codes, for the whole server. */
  public static final int GUESSES_A_SECOND = 5;

  /** The time to show a good code in, and after which a client that is silent or stuck has gone. */
  public static final int ADMISSION_MILLIS = 15_000;

  public static final int SILENCE_MILLIS = 60_000;
  public static final int KEEP_ALIVE_MILLIS = 20_000;

  /**
   * How long a game with nobody in it stays in memory, and keeps its process from others. After
   * that it is resumed from the disk.
   */
  public static final int LINGER_MILLIS = 60_000;

  public static final long BYTES_A_VISITOR = 8L << 20;
  public static final long RECORD_BYTES = 256L << 20;
  public static final long STORED_BYTES = 2L << 30;
  public static final int FILE_BYTES_A_VISITOR = 512 << 10;
  public static final int NAME_LENGTH = 16;

  private ServerLimits() {}
}
