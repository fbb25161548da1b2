package cabinet.serve.shared;

import cabinet.engine.input.HostKeys;
import cabinet.match.Match;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Puts into words, for one person, who is in a shared game and whom it is waiting for. */
final class Presence {
  private final SharedGame game;
  private final int viewer;

  Presence(SharedGame game, int viewer) {
    this.game = game;
    this.viewer = viewer;
  }

  /** Returns a line such as "▸ You · Guest 204 (away) · 2 watching". */
  String who() {
    StringJoiner line = new StringJoiner(" · ");
    game.seats().forEach(seat -> line.add((isToMove(seat) ? "▸ " : "") + describe(seat)));
    if (game.onlookers() > 0) {
      line.add(game.onlookers() + " watching");
    }
    return line.toString();
  }

  private String describe(int seat) {
    if (seat == viewer) {
      return "You";
    } else if (game.stored().player(seat).isEmpty()) {
      return "Free seat";
    }
    return game.nameAt(seat) + (game.isHere(seat) ? "" : " (away)");
  }

  private boolean isToMove(int seat) {
    return !game.match().status().isOver() && game.match().mayMove(seat);
  }

  /** Returns the sentence to show, given the game's own, which may be empty. */
  String message(String ofGame, HostKeys keys) {
    Optional<Proposal> proposal = game.proposal();
    if (proposal.isPresent()) {
      return about(proposal.get(), keys);
    }
    String absent = names(seat -> !game.isHere(seat));
    if (!absent.isEmpty() && !game.match().status().isOver()) {
      return "Waiting for " + absent + (viewer == 1 ? ". The menu has the invitation." : ".");
    } else if (!ofGame.isEmpty() || game.match().status().isOver()) {
      return ofGame;
    } else if (game.seats().allMatch(this::isToMove)) {
      return viewer == Match.ONLOOKER ? "You are watching." : "";
    }
    return viewer != Match.ONLOOKER && isToMove(viewer)
        ? "Your turn."
        : "Waiting for " + names(this::isToMove) + " to move.";
  }

  private String about(Proposal proposal, HostKeys keys) {
    if (game.hasAgreed(viewer)) {
      return "You asked to "
          + proposal.words()
          + ". Waiting for "
          + names(seat -> !game.hasAgreed(seat))
          + " to agree.";
    }
    String key = keys.name(proposal.command());
    String how = key.isEmpty() ? " You can agree in the menu." : " " + key + " agrees.";
    return names(game::hasAgreed)
        + " asks to "
        + proposal.words()
        + "."
        + (viewer == Match.ONLOOKER ? "" : how);
  }

  private String names(IntPredicate which) {
    return game.seats().filter(which).mapToObj(game::nameAt).collect(Collectors.joining(" and "));
  }
}
