package cabinet.match.profile;

/** Takes news of a fault that does not stop play. */
public interface Warnings {
  void warn(String message);
}
