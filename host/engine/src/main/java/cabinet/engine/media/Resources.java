package cabinet.engine.media;

import cabinet.api.TextFiles;
import cabinet.api.media.Image;
import cabinet.api.media.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** The files that come with one activity. Each is read once. */
public final class Resources {
  private static final int LARGEST = 16 << 20;

  private final Class<?> owner;
  private final Map<String, Image> images = new HashMap<>();
  private final Map<String, Sound> sounds = new HashMap<>();
  private final Map<String, String> texts = new HashMap<>();

  /** Takes the activity's class, beside which names are looked for. */
  public Resources(Class<?> owner) {
    this.owner = owner;
  }

  public Image image(String name) {
    Image image = images.get(name);
    if (image == null) {
      image = Png.decode(name, bytes(name));
      images.put(name, image);
    }
    return image;
  }

  public Sound sound(String name) {
    Sound sound = sounds.get(name);
    if (sound == null) {
      sound = Wav.decode(name, bytes(name));
      sounds.put(name, sound);
    }
    return sound;
  }

  public String text(String name) {
    String text = texts.get(name);
    if (text == null) {
      text = TextFiles.decode(bytes(name));
      texts.put(name, text);
    }
    return text;
  }

  /**
   * Returns the content of a resource.
   *
   * @throws IllegalArgumentException if it is missing or too large, which is the author's mistake
   */
  public byte[] bytes(String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalArgumentException(
            "there is no resource " + name + "; put it beside " + owner.getSimpleName() + ".java");
      }
      byte[] content = in.readNBytes(LARGEST + 1);
      if (content.length > LARGEST) {
        throw new IllegalArgumentException(name + " is larger than the limit of 16 MiB");
      }
      return content;
    } catch (IOException e) {
      throw new IllegalArgumentException(name + " cannot be read: " + e.getMessage(), e);
    }
  }
}
