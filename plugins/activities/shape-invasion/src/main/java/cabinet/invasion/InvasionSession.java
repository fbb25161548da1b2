package cabinet.invasion;

import cabinet.api.Action;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;

/** Runs the clock of each wave. A timer lands it to the millisecond; ticks only make frames. */
final class InvasionSession implements Session {
  private static final String LANDING = "landing";
  private static final int FRAME_MILLIS = 16;

  private final Context context;
  private final Defence defence;
  private long waveBegan;
  private int waveMillis;
  private long endedAt = Long.MAX_VALUE;

  InvasionSession(Context context) {
    this.context = context;
    this.defence = new Defence(context.random());
    context.tickEvery(FRAME_MILLIS);
    carryOn();
  }

  @Override
  public void on(Action action) {
    int place = action.number();
    if (place < 1 || place > Defence.PLACES) {
      context.announce("There is no shape " + place + ": choose from 1 to 5.");
    } else if (defence.select(place)) {
      context.show(InvasionView.starPop(defence.stars(), Colour.YELLOW));
      context.show(InvasionView.rowFlash(Colour.GOOD));
      context.announce("A match! " + InvasionView.starsInWords(defence));
      context.play(defence.outcome() == Outcome.WON ? Sound.WIN : Sounds.MATCH);
      carryOn();
    } else {
      context.play(defence.selected() == null ? Sounds.SWAP : Sounds.PICK);
    }
  }

  @Override
  public void timer(String name) {
    if (defence.stars() > 0) {
      context.show(InvasionView.starPop(defence.stars(), Colour.BAD));
    }
    defence.land();
    context.show(InvasionView.rowFlash(Colour.BAD));
    context.play(
        defence.outcome() == Outcome.LOST ? Sounds.LANDING.then(Sound.LOSE) : Sounds.LANDING);
    context.announce("They landed. " + InvasionView.starsInWords(defence));
    carryOn();
  }

  @Override
  public void draw(Canvas canvas) {
    InvasionView.draw(canvas, defence, progress(), waveMillis);
  }

  @Override
  public void report(Facts facts) {
    facts.put("falling", defence.falling());
    facts.put("bottom", defence.bottom());
    facts.put("selected", defence.selected());
    facts.put("stars", defence.stars());
    facts.put("progress", progress());
    facts.put("waveMillis", defence.waveMillis());
    facts.put("wave", defence.wave());
    facts.put("missed", defence.missed());
    facts.put("seconds", played() / 1000.0);
  }

  /** Starts the next wave, or ends the run. */
  private void carryOn() {
    if (defence.outcome() == Outcome.PLAYING) {
      waveBegan = context.now();
      waveMillis = defence.waveMillis();
      context.startTimer(LANDING, waveMillis);
    } else {
      endedAt = context.now();
      context.finish(defence.outcome());
    }
  }

  private long played() {
    return Math.min(context.now(), endedAt);
  }

  private double progress() {
    return (double) (played() - waveBegan) / waveMillis;
  }
}
