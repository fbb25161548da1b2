package cabinet.match;

import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import cabinet.api.seats.Seated;
import cabinet.engine.run.Clock;
import cabinet.engine.run.News;
import cabinet.engine.run.Run;
import cabinet.engine.run.Slide;
import cabinet.engine.run.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes each listener's {@link Update}, and sends it. This is the one place that decides what a
 * seat gets to know.
 */
final class Publisher {
  private final Run run;
  private final Clock clock;
  private final LiveClock gameTime;
  private final Progress progress;
  private final Scoreboard scoreboard;
  private final Messages messages;
  private final ConsentTrap disk;
  private final Audience audience = new Audience();

  /** The scenes as they were last published, by the seat that they were drawn for. */
  private final Map<Integer, Scene> scenes = new HashMap<>();

  /** The seats to draw for. When everybody has left they stay, so that steps are still drawn. */
  private List<Integer> viewpoints = List.of(Seated.EVERY_SEAT);

  private boolean live;
  private @Nullable Reveal reveal;
  private boolean changedDuringReveal;

  Publisher(
      Run run,
      Clock clock,
      LiveClock gameTime,
      Progress progress,
      Scoreboard scoreboard,
      Messages messages,
      ConsentTrap disk) {
    this.run = run;
    this.clock = clock;
    this.gameTime = gameTime;
    this.progress = progress;
    this.scoreboard = scoreboard;
    this.messages = messages;
    this.disk = disk;
  }

  /** Adds a listener, and sends it an update. */
  void add(int seat, Update.Listener listener, boolean isLive) {
    Audience.Member member = new Audience.Member(seat, listener);
    audience.add(member);
    if (isLive && !live) {
      live = true;
      scoreboard.show();
    }
    chooseViewpoints();
    if (reveal == null || audience.hasOneKeyboard()) {
      publish();
    } else {
      Update last = update(seat, reveal.end());
      listener.updated(reveal.isSkippedBy(seat) ? last : reveal.before(last));
    }
  }

  void remove(Update.Listener listener) {
    audience.remove(listener);
    chooseViewpoints();
  }

  private void chooseViewpoints() {
    if (!audience.members().isEmpty()) {
      viewpoints = audience.viewpoints(run.status());
      run.goLive(live ? viewpoints : List.of());
    }
  }

  boolean hasOneKeyboard() {
    return audience.hasOneKeyboard();
  }

  /**
   * Draws first, so that a step whose picture crashes the activity is never saved. During a reveal,
   * one keyboard goes straight to the end, and seats of their own are told afterwards.
   */
  void publish() {
    if (reveal != null) {
      if (audience.hasOneKeyboard()) {
        endReveal();
      } else {
        changedDuringReveal = true;
      }
      return;
    }
    scenes.clear();
    for (int i = 0; i < viewpoints.size(); i++) {
      scene(viewpoints.get(i));
    }
    List<String> bests = progress.drawn(scoreboard);
    if (!bests.isEmpty()) {
      run.tell("New best! " + String.join(", ", bests));
    }
    if (!live) {
      progress.save();
    }
    News news = run.news();
    Bulletin bulletin =
        new Bulletin(
            news.takeAnnouncements(),
            news.takeEffects(),
            !bests.isEmpty(),
            news.takeSounds(),
            disk.takeQuestionToAsk());
    messages.refresh(!bulletin.announcements().isEmpty());
    List<Slide> slides = news.takeSlides();
    if (live && !slides.isEmpty()) {
      reveal = new Reveal(slides, bulletin, clock);
      sendSlide(reveal);
      return;
    }
    for (Audience.Member member : audience.members()) {
      member.listener().updated(update(member.seat(), bulletin));
    }
  }

  /** Tells one seat alone why its action was refused. */
  void refuse(int seat, String why) {
    messages.refused(seat, why);
    send(seat, Bulletin.saying(why));
  }

  private void send(int seat, Bulletin bulletin) {
    for (Audience.Member member : audience.members()) {
      if (member.seat() == seat) {
        member.listener().updated(update(seat, bulletin));
      }
    }
  }

  private Scene scene(int viewpoint) {
    Scene scene = scenes.get(viewpoint);
    if (scene == null) {
      scene = run.scene(viewpoint);
      scenes.put(viewpoint, scene);
    }
    return scene;
  }

  /** Only whoever holds every seat sees the seed, which foretells the dice, or is asked consent. */
  private Update update(int seat, Bulletin bulletin) {
    boolean holdsAll = seat == Seated.EVERY_SEAT;
    Scene scene = scene(run.status().viewpoint(seat));
    List<Effect> effects = News.placed(bulletin.effects(), scene);
    if (bulletin.confetti()) {
      effects = new ArrayList<>(effects);
      effects.addAll(Scoreboard.confetti(scene.stage().box()));
    }
    String corner = holdsAll ? scoreboard.corner(run.view(scene).corner()) : "";
    return new Update(
        new View(run.title(), scene, run.status().seenBy(seat), messages.of(seat), corner),
        new Standing(scoreboard.best(), scoreboard.results(), gameTime.countdown()),
        bulletin.announcements(),
        List.copyOf(effects),
        bulletin.sounds(),
        run.news().loop(),
        holdsAll ? bulletin.question() : null);
  }

  boolean isRevealing() {
    return reveal != null;
  }

  /** Returns when the slide on show gives way. */
  long nextWake() {
    return reveal == null ? Clock.NEVER : reveal.nextWake();
  }

  /** Sends the next slide, or else the update that they led up to. */
  void wake() {
    if (reveal != null && reveal.advance()) {
      sendSlide(reveal);
    } else {
      endReveal();
    }
  }

  private void sendSlide(Reveal showing) {
    for (Audience.Member member : audience.members()) {
      // A listener may have ended the reveal for those that come after it.
      if (reveal != null && !showing.isSkippedBy(member.seat())) {
        member.listener().updated(showing.before(update(member.seat(), showing.end())));
      }
    }
  }

  /** Takes one seat straight to the end of the reveal. The others go on watching. */
  void skipReveal(int seat) {
    Reveal showing = reveal;
    if (showing != null && showing.skip(seat)) {
      send(seat, showing.end());
    }
  }

  /** Takes everybody to the end of the reveal. */
  void endReveal() {
    Reveal ended = reveal;
    if (ended == null) {
      return;
    }
    reveal = null;
    for (Audience.Member member : audience.members()) {
      if (!ended.isSkippedBy(member.seat())) {
        member.listener().updated(update(member.seat(), ended.end()));
      }
    }
    if (changedDuringReveal) {
      changedDuringReveal = false;
      publish();
    }
  }
}
