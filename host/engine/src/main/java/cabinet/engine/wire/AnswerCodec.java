package cabinet.engine.wire;

import cabinet.api.Outcome;
import cabinet.api.abilities.Plan;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Cue;
import cabinet.engine.run.Description;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Memory;
import cabinet.engine.run.Request;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import cabinet.engine.run.Thought;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The answer to a {@link Request} on the wire. The request says what form it must have. */
public final class AnswerCodec {
  private AnswerCodec() {}

  /** If the answer is not sent after all, the writers must not be used again. */
  public static void write(Object answer, SceneWriter scenes, CueWriter sounds, WireWriter out) {
    if (answer instanceof Applied applied) {
      writeApplied(applied, scenes, sounds, out);
    } else if (answer instanceof Scene scene) {
      scenes.scene(scene, out);
      scenes.sent();
    } else if (answer instanceof FactSheet facts) {
      FactsCodec.write(facts.values(), out);
    } else if (answer instanceof Description description) {
      InfoCodec.write(description.info(), out);
      out.flag(description.hasLevels()).text(description.className());
    } else if (answer instanceof LevelList levels) {
      out.number(levels.entries().size());
      for (LevelList.Entry level : levels.entries()) {
        out.text(level.key()).text(level.title()).optionalText(level.problem());
      }
    } else if (answer instanceof Thought thought) {
      Plan plan = thought.plan();
      out.flag(plan != null);
      if (plan != null) {
        out.texts(plan.actions()).text(plan.reason());
      }
      out.text(thought.progress());
    } else if (answer instanceof String text) {
      out.text(text);
    } else {
      out.flag((Boolean) answer);
    }
  }

  @SuppressWarnings("unchecked") // Each branch of answerTo() returns its request's answer type.
  public static <T> T read(Request<T> request, SceneReader scenes, CueReader sounds, WireReader in)
      throws IOException {
    return (T) answerTo(request, scenes, sounds, in);
  }

  private static Object answerTo(
      Request<?> request, SceneReader scenes, CueReader sounds, WireReader in) throws IOException {
    if (request instanceof Request.Apply apply) {
      return readApplied(apply.steps().size(), apply.drawsFor().size(), scenes, sounds, in);
    } else if (request instanceof Request.Start) {
      return readApplied(0, 0, scenes, sounds, in);
    } else if (request instanceof Request.Draw || request instanceof Request.DrawLevel) {
      return scenes.scene(in);
    } else if (request instanceof Request.Report) {
      return FactsCodec.read(in);
    } else if (request instanceof Request.Describe) {
      return new Description(InfoCodec.read(in), in.flag(), in.text());
    } else if (request instanceof Request.ListLevels) {
      List<LevelList.Entry> levels = new ArrayList<>();
      for (int left = in.count(); left > 0; left--) {
        levels.add(new LevelList.Entry(in.text(), in.text(), in.optionalText()));
      }
      return new LevelList(levels);
    } else if (request instanceof Request.Think) {
      return new Thought(in.flag() ? plan(in.texts(), in.text()) : null, in.text());
    }
    return request instanceof Request.ReadDemo ? in.text() : in.flag();
  }

  private static Plan plan(List<String> actions, String reason) {
    return actions.isEmpty() ? Plan.none(reason) : Plan.of(actions);
  }

  private static void writeApplied(
      Applied applied, SceneWriter scenes, CueWriter sounds, WireWriter out) {
    Status status = applied.status();
    out.number(status.now()).number(status.nextDue()).number(status.tickMillis());
    out.number(status.position()).constant(status.outcome()).texts(status.held());
    out.number(status.flags().size());
    for (Status.Flag flag : status.flags()) {
      out.constant(flag);
    }
    out.number(status.seats().size());
    for (Status.SeatStatus seat : status.seats()) {
      out.flag(seat.mayMove()).texts(seat.held());
    }
    out.number(applied.taken()).number(applied.fileEvents()).optionalText(applied.refusal());
    out.texts(applied.announcements()).number(applied.effects().size());
    for (Effect effect : applied.effects()) {
      SceneWriter.effect(effect, out);
    }
    sounds.cues(applied.cues(), out);
    out.number(applied.slides().size());
    for (Slide slide : applied.slides()) {
      // A slide stands alone, so that the next scene can still refer to the one before the slides.
      new SceneWriter().scene(slide.scene(), out);
      sounds.sound(slide.sound(), out.number(slide.millis()));
    }
    Memory memory = applied.memory();
    out.flag(memory != null);
    if (memory != null) {
      out.textMap(memory.values());
    }
    out.flag(!applied.scenes().isEmpty());
    for (Scene scene : applied.scenes()) {
      scenes.scene(scene, out);
      scenes.sent();
    }
  }

  private static Applied readApplied(
      int stepsSent, int scenesWanted, SceneReader scenes, CueReader sounds, WireReader in)
      throws IOException {
    long now = in.number(0, 2 * Status.LATEST);
    long nextDue = in.number(now, Clock.NEVER);
    int tickMillis = (int) in.number(0, Integer.MAX_VALUE);
    long position = in.number();
    Outcome outcome = in.constant(Outcome.values());
    List<String> held = in.texts();
    Set<Status.Flag> flags = EnumSet.noneOf(Status.Flag.class);
    for (int left = in.count(); left > 0; left--) {
      flags.add(in.constant(Status.Flag.values()));
    }
    List<Status.SeatStatus> seats = new ArrayList<>();
    for (long left = in.number(0, Seated.MOST_SEATS); left > 0; left--) {
      seats.add(new Status.SeatStatus(in.flag(), in.texts()));
    }
    Status status = new Status(now, nextDue, tickMillis, position, outcome, held, flags, seats);
    int taken = (int) in.number(0, stepsSent);
    int fileEvents = (int) in.number(0, Integer.MAX_VALUE);
    String refusal = in.optionalText();
    if (refusal != null && taken == stepsSent) {
      throw WireReader.malformed("a refusal of no step");
    }
    List<String> announcements = in.texts();
    List<Effect> effects = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      effects.add(SceneReader.effect(in));
    }
    List<Cue> cues = sounds.cues(in);
    List<Slide> slides = new ArrayList<>();
    for (long left = in.number(0, Slide.MOST_SLIDES); left > 0; left--) {
      slides.add(
          new Slide(
              new SceneReader().scene(in),
              (int) in.number(1, Slide.MOST_MILLIS),
              sounds.sound(in)));
    }
    Memory memory = in.flag() ? in.memory() : null;
    List<Scene> drawn = new ArrayList<>();
    for (int left = in.flag() ? scenesWanted : 0; left > 0; left--) {
      drawn.add(scenes.scene(in));
    }
    return new Applied(
        status, taken, fileEvents, refusal, announcements, effects, cues, slides, memory, drawn);
  }
}
