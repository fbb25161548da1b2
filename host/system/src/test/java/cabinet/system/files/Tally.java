package cabinet.system.files;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.session.DirectWorker;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.match.profile.Storage;
import cabinet.match.profile.UserFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** A game whose score is the sum of what was added. */
final class Tally implements Activity {
  static Playable playable() {
    return DirectWorker.playable(new Tally());
  }

  static Profile profile(Path home, List<String> warnings) {
    Storage storage = new DiskStorage(home);
    UserFiles files = new DiskFiles(home, home, DiskFiles.Overwrite.ASK, file -> {});
    return new Profile(
        "sample", storage, new Settings(storage, warnings::add), files, warnings::add);
  }

  static Run play(String... lines) {
    Run run = new Launch(playable(), Map.of(), 1).start(new LoggedDisk(List.of()));
    Stream.of(lines).forEach(Script.on(run, 1)::line);
    return run;
  }

  private static void fail(String how) {
    switch (how) {
      case "error" -> throw new AssertionError("broken");
      case "memory" -> throw new OutOfMemoryError();
      default -> new Semaphore(0).acquireUninterruptibly();
    }
  }

  @Override
  public Info info() {
    return Info.titled("Tally")
        .option(Option.number("size", 3, 1, 9, "Size"))
        .control(Control.of("add", "Add", "space"))
        .control(Control.of("end", "End"))
        .control(Control.of("fail", "Fail"))
        .highest("score")
        .lowest("moves");
  }

  @Override
  public Session start(Context context) {
    return new Session() {
      private int score;
      private int moves;

      @Override
      public void on(Action action) {
        if (action.is("fail")) {
          fail(action.text());
        } else if (action.is("end")) {
          context.finish(Outcome.WON);
        } else {
          score += action.number();
          moves++;
        }
      }

      @Override
      public void draw(Canvas canvas) {}

      @Override
      public void report(Facts facts) {
        facts.put("score", score);
        facts.put("moves", moves);
      }
    };
  }
}
