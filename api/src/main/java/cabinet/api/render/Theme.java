package cabinet.api.render;

import cabinet.api.scene.Colour;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The value of each of {@link Colour}'s roles. */
public final class Theme {
  private static final List<String> ROLES =
      List.of(
          "background stage surface line text muted accent good bad red orange yellow green cyan blue purple magenta pink brown"
              .split(" ", -1));

  /** Soft hues on deep blue: the default. */
  public static final Theme DARK =
      new Theme(
          "dark", 0x161927, 0x0E101B, 0x232840, 0x3A4163, 0xE9ECF8, 0x9AA3C7, 0x8FA8FF, 0x6FDB9A,
          0xFF7B86, 0xF7656F, 0xFF9F52, 0xFFD75E, 0x6BD883, 0x55D6E6, 0x629DFF, 0xAE8BFF, 0xE070E8,
          0xFFA6C9, 0xC99562);

  /** Clear hues on warm paper, with deeper ones for text. */
  public static final Theme LIGHT =
      new Theme(
              "light", 0xF3F0E9, 0xFAF7F0, 0xFFFFFF, 0xCFC9BC, 0x23263A, 0x5E6278, 0x3F55D1,
              0x167543, 0xC22B3E, 0xEA4F5A, 0xF5892E, 0xEFBB1F, 0x43B75F, 0x22B3C9, 0x4588F0,
              0x956CF0, 0xD053DB, 0xF585B4, 0xB5804A)
          .writingHuesIn(
              0xCB2B38, 0xB34E00, 0x826400, 0x1F7A34, 0x00768A, 0x1F63D6, 0x7446D9, 0xAE2AB8,
              0xC2337A, 0x8A5A2B);

  /** Bright hues and strong lines on black. */
  public static final Theme CONTRAST =
      new Theme(
          "contrast",
          0x000000,
          0x000000,
          0x1A1A1A,
          0x9A9A9A,
          0xFFFFFF,
          0xD6D6D6,
          0xFFE14D,
          0x66FF99,
          0xFF8A8A,
          0xFF7373,
          0xFFAD4D,
          0xFFF066,
          0x66F07A,
          0x5CF0FF,
          0x7DB1FF,
          0xC3A1FF,
          0xFF7DFF,
          0xFFC2DC,
          0xDDAA77);

  private final String name;
  private final Map<String, Integer> roles = new HashMap<>();
  private final Map<String, Integer> inks = new HashMap<>();

  private Theme(String name, int... values) {
    this.name = name;
    for (int i = 0; i < values.length; i++) {
      roles.put(ROLES.get(i), values[i]);
    }
    inks.putAll(roles);
  }

  private Theme writingHuesIn(int... values) {
    for (int i = 0; i < values.length; i++) {
      inks.put(ROLES.get(ROLES.indexOf("red") + i), values[i]);
    }
    return this;
  }

  /** Returns every theme, with the default first. */
  public static List<Theme> all() {
    return List.of(DARK, LIGHT, CONTRAST);
  }

  /** Returns its name for {@code --theme}. */
  public String name() {
    return name;
  }

  /** Returns a colour as {@code 0xAARRGGBB}. */
  public int argb(Colour colour) {
    return colour.argb(roles);
  }

  /** Returns a colour for text as {@code 0xAARRGGBB}: a hue may need to be deeper to be read. */
  public int ink(Colour colour) {
    return colour.argb(inks);
  }
}
