package cabinet.serve.shared;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Step;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.Matches;
import cabinet.match.Update;
import cabinet.match.profile.Profile;
import cabinet.serve.store.StoredGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A match with a person in each seat, and perhaps onlookers. Its clock runs while every seat is
 * taken, whatever menus are open, and what touches all players needs them all to agree.
 */
public final class SharedGame {

  /** One person's view of it. */
  interface Member extends Update.Listener {
    /** Returns their seat, or {@link Match#ONLOOKER}. */
    int seat();

    /** Called before the first update of another match. */
    void matchChanged();

    /** Called when somebody has come, gone, been renamed or changed what they are asking for. */
    void presenceChanged();
  }

  private final StoredGame stored;
  private final Profile profile;
  private final Matches matches;
  private final LongSupplier seeds;
  private final GameRequest request;
  private final List<Member> members = new ArrayList<>();
  private final Set<Integer> agreed = new HashSet<>();
  private Match match;
  private @Nullable Proposal proposal;
  private boolean running;

  /**
   * Goes on with a stored game, or starts it if it has no saved run.
   *
   * @param profile the game's own, which none of its players has
   * @param seeds gives seeds that are too many to try, as a player could to learn a hidden deal
   */
  public SharedGame(
      StoredGame stored, Playable activity, Profile profile, Clock clock, LongSupplier seeds) {
    this.seeds = seeds;
    this.stored = stored;
    this.profile = profile;
    matches = new Matches(profile, clock, new Dice(seeds.getAsLong()));
    request =
        new GameRequest(
            activity, stored.options(), OptionalLong.empty(), null, profile.files(), false);
    match =
        profile
            .savedGames(activity)
            .newest(null, null)
            .map(saved -> matches.resume(request, saved))
            .orElseGet(this::start);
  }

  private Match start() {
    return matches.start(request.withSeed(seeds.getAsLong()));
  }

  Match match() {
    return match;
  }

  StoredGame stored() {
    return stored;
  }

  void join(Member member, String name) {
    members.add(member);
    members.forEach(Member::presenceChanged);
    match.joinAt(member.seat(), member);
    if (member.seat() != Match.ONLOOKER) {
      boolean returns = !stored.player(member.seat()).isEmpty();
      named(member.seat(), name);
      if (members.size() > 1) {
        match.tell(name + (returns ? " is back." : " has joined."));
      }
    }
    runIfAllAreHere();
  }

  void leave(Member member) {
    if (members.remove(member)) {
      match.leave(member);
      members.forEach(Member::presenceChanged);
      if (member.seat() != Match.ONLOOKER) {
        withdraw();
        runIfAllAreHere();
      }
    }
  }

  /** Notes the name of whoever has a seat. A record is set by all the players together. */
  public void named(int seat, String name) {
    if (seat != Match.ONLOOKER) {
      stored.player(seat, name);
      members.forEach(Member::presenceChanged);
      profile.rename(seats().mapToObj(this::nameAt).collect(Collectors.joining(" & ")));
    }
  }

  IntStream seats() {
    return IntStream.rangeClosed(1, match.seats());
  }

  String nameAt(int seat) {
    return stored.player(seat).isEmpty() ? "player " + seat : stored.player(seat);
  }

  boolean isHere(int seat) {
    return members.stream().anyMatch(member -> member.seat() == seat);
  }

  public boolean hasSeat(int seat) {
    return seat >= 1 && seat <= match.seats();
  }

  /** Returns whether there is a seat that nobody has had yet. */
  public boolean hasFreeSeat() {
    return seats().anyMatch(seat -> stored.player(seat).isEmpty());
  }

  public long onlookers() {
    return members.stream().filter(member -> member.seat() == Match.ONLOOKER).count();
  }

  private void runIfAllAreHere() {
    boolean all = seats().allMatch(this::isHere);
    if (all && !running) {
      match.resume();
    } else if (!all) {
      match.pause();
    }
    running = all;
  }

  /** Takes a seat's action. A move that changes the position is a no to any proposal. */
  void act(int seat, Step step) {
    long before = match.status().position();
    match.take(seat, step);
    if (match.status().position() != before && match.status().tickMillis() == 0) {
      withdraw();
    }
  }

  /** Notes that a seat wants something, and does it once all do. Asking again takes that back. */
  void propose(int seat, Proposal wanted) {
    if (!wanted.isPossible(match.status())) {
      return;
    } else if (wanted != proposal) {
      withdraw();
      proposal = wanted;
    }
    members.forEach(Member::presenceChanged);
    if (!agreed.add(seat)) {
      withdraw();
    } else if (agreed.size() == match.seats()) {
      withdraw();
      switch (wanted) {
        case UNDO -> match.take(Step.UNDO);
        case REDO -> match.take(Step.REDO);
        case PLAY_AGAIN -> playAgain();
      }
    }
  }

  private void withdraw() {
    proposal = null;
    agreed.clear();
    members.forEach(Member::presenceChanged);
  }

  Optional<Proposal> proposal() {
    return Optional.ofNullable(proposal);
  }

  boolean hasAgreed(int seat) {
    return agreed.contains(seat);
  }

  private void playAgain() {
    Match next;
    try {
      next = start();
    } catch (BadInput e) {
      match.tell("It cannot start again: " + e.getMessage());
      return;
    }
    members.forEach(match::leave);
    match.close(true);
    match = next;
    for (Member member : members) {
      member.matchChanged();
      match.joinAt(member.seat(), member);
    }
    running = false;
    runIfAllAreHere();
  }

  public long nextWake() {
    return match.nextWake();
  }

  /** Does what has fallen due. */
  public void wake() {
    match.wake();
  }

  /** Saves it, for whoever comes next. */
  public void close() {
    members.clear();
    match.close(false);
  }

  /** Ends it after a failure. */
  public void abandon() {
    members.clear();
    match.abandon();
  }
}
