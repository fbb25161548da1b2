package cabinet.engine.run;

import cabinet.api.media.Sound;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a run has for its players besides its scene. Each item but the loop is taken once. */
public final class News {
  private static final int MOST_NEWS = 200;

  private final Deque<String> announcements = new ArrayDeque<>();
  private final Deque<Effect> effects = new ArrayDeque<>();
  private final Deque<Sound> sounds = new ArrayDeque<>();
  private List<Slide> slides = List.of();
  private @Nullable Sound loop;

  News() {}

  void announce(String sentence) {
    keep(announcements, sentence);
  }

  void collect(Applied applied) {
    for (Effect effect : applied.effects()) {
      keep(effects, effect);
    }
    if (!applied.slides().isEmpty()) {
      slides = applied.slides();
    }
    for (Cue cue : applied.cues()) {
      if (cue.loops()) {
        loop = cue.sound().notes().isEmpty() ? null : cue.sound();
      } else {
        keep(sounds, cue.sound());
      }
    }
  }

  public List<String> takeAnnouncements() {
    return drain(announcements);
  }

  /** Returns the effects that have begun, placed on the stage of a scene that may have a camera. */
  public List<Effect> takeEffects(Scene scene) {
    return placed(takeEffects(), scene);
  }

  /** Returns them as the session placed them, for seats whose cameras may differ. */
  public List<Effect> takeEffects() {
    return drain(effects);
  }

  /** Returns effects where the camera of a scene shows them. */
  public static List<Effect> placed(List<Effect> begun, Scene scene) {
    Point corner = scene.stage().camera().orElse(null);
    if (corner == null) {
      return begun;
    }
    List<Effect> placed = new ArrayList<>();
    for (Effect effect : begun) {
      placed.add(
          new Effect(effect.kind(), effect.box().moved(-corner.x(), -corner.y()), effect.colour()));
    }
    return placed;
  }

  /** Drops the announcements, effects and sounds of steps that nobody was watching. */
  public void drop() {
    announcements.clear();
    effects.clear();
    sounds.clear();
    slides = List.of();
  }

  /** Returns the scenes that lead up to the end, once, if the run has just ended with some. */
  public List<Slide> takeSlides() {
    List<Slide> taken = slides;
    slides = List.of();
    return taken;
  }

  public List<Sound> takeSounds() {
    return drain(sounds);
  }

  /** Returns the sound that is looping, if any. */
  public Optional<Sound> loop() {
    return Optional.ofNullable(loop);
  }

  /** Adds to a queue of announcements or effects, which drops its oldest when nobody reads it. */
  public static <T> void keep(Deque<T> news, T item) {
    if (news.size() == MOST_NEWS) {
      news.remove();
    }
    news.add(item);
  }

  /** Empties a queue, and returns what it held. */
  public static <T> List<T> drain(Deque<T> news) {
    List<T> all = news.isEmpty() ? List.of() : List.copyOf(news);
    news.clear();
    return all;
  }
}
