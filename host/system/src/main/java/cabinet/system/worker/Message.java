package cabinet.system.worker;

/** What a child can send while the host waits for the answer to a request. */
enum Message {
  ANSWER,
  /** The activity refused the request; the reason follows. */
  REFUSAL,
  /** The activity crashed, hung or exited. */
  FAILURE,
  /** It asks for a file, and waits for its bytes or a refusal. */
  READ,
  /** It asks for files to be written, and waits to hear whether they were. */
  WRITE
}
