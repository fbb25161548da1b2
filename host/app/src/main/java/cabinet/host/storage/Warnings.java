package cabinet.host.storage;

/** Takes news of a fault that does not stop play. */
public interface Warnings {
  void warn(String message);
}
