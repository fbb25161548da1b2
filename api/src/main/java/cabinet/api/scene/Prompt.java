package cabinet.api.scene;

/**
 * A question. The host owns the typing, and sends the answer as the action {@code enter TEXT}.
 *
 * @param label the question as it is printed, such as {@code "Enter a name: "}
 * @param masked whether the answer is hidden
 */
public record Prompt(String label, boolean masked) {}
