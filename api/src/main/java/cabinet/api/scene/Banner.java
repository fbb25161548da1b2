package cabinet.api.scene;

/**
 * Large words over the stage.
 *
 * @param title such as "Game Over!"
 * @param detail a smaller line under it, which may be empty
 * @param colour the colour of the title
 */
public record Banner(String title, String detail, Colour colour) {}
