package cabinet.rpssl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.scene.Prompt;
import cabinet.api.seats.Seated;
import cabinet.testkit.Game;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RpsslTest {
  private static Game enter(Game game, String plays) {
    for (String play : plays.split(" ", -1)) {
      game.act("enter " + play);
    }
    return game;
  }

  private static Game people(String plays) {
    return enter(Game.of(new Rpssl()).start(), plays);
  }

  private static Game computer(long seed, String plays) {
    return enter(Game.of(new Rpssl()).seed(seed).option("opponent", "computer").start(), plays);
  }

  @ParameterizedTest
  @CsvSource({"R,SC", "R,L", "P,R", "P,SP", "SC,P", "SC,L", "SP,R", "SP,SC", "L,P", "L,SP"})
  void eachPlayBeatsTwoOthers(String winner, String loser) {
    people(winner + " " + loser + " R " + loser + " " + winner + " R").expect("games [1,2,\"T\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          R R R SC L P | [1,1]         | 1   | done
          R R R P SP L | [2,2]         | 2   | done
          R R R R R L  | ["T","T",1]   | 1   | done
          R R R L R P  | [1,"T",2]     | "T" | draw
          R R R L P P  | [1,2,2]       | 2   | done
          L L L L L L  | ["T","T","T"] | "T" | draw
          """)
  void moreWinsTakeTheRound(String plays, String games, String result, String outcome) {
    people(plays).expect("games " + games).expect("result " + result).expect("outcome " + outcome);
  }

  @Test
  void codesAndNamesAreReadInAnyCase() {
    people("rock sP LIZARD Scissors sc paper").expect("games [1,1]");
  }

  @Test
  void aWrongAnswerIsAskedForAgainAndNotRepeated() {
    Game game = people("s");
    assertThat((String) game.fact("message")).contains("SC", "SP");
    assertThat((String) game.act("enter rokc").fact("message"))
        .contains("not a play")
        .doesNotContain("rokc");
    assertThat(game.scene().prompt()).contains(new Prompt("Player 1, play 1 of 3: ", true));
  }

  @Test
  void nothingBeforeTheRevealDependsOnThePlays() {
    Dice dice = new Dice(5);
    for (int round = 0; round < 30; round++) {
      Game rocks = Game.of(new Rpssl()).start();
      Game others = Game.of(new Rpssl()).start();
      for (int given = 0; given < 5; given++) {
        enter(rocks, "R");
        enter(others, dice.pick(List.of(Play.values())).code());
        assertThat(others.facts()).isEqualTo(rocks.facts()).contains("\"games\":[]");
        assertThat(others.scene()).isEqualTo(rocks.scene());
      }
    }
  }

  @Test
  void theRevealGivesEachReason() {
    assertThat(people("L SC P SP R P").scene().description())
        .containsExactly(
            "Game 1: lizard against Spock. Lizard poisons Spock. Player 1 wins.",
            "Game 2: scissors against rock. Rock crushes scissors. Player 2 wins.",
            "Game 3: paper against paper. Both play paper. A tie.");
  }

  @Test
  void theComputersPlaysFollowFromTheSeedAlone() {
    Set<Outcome> outcomes = new HashSet<>();
    for (int seed = 0; seed < 40; seed++) {
      Game game = computer(seed, "R R R");
      assertThat(firstReply(computer(seed, "L P SP"))).isEqualTo(firstReply(game));
      assertThat(game.outcome())
          .isEqualTo(
              Map.of(1L, Outcome.WON, 2L, Outcome.LOST, "T", Outcome.DRAW)
                  .get(game.fact("result")));
      outcomes.add(game.outcome());
    }
    assertThat(outcomes).hasSize(3);
  }

  private static String firstReply(Game game) {
    return game.scene().description().get(0).replaceAll(".* against (\\w+)\\..*", "$1");
  }

  @Test
  void swappingSidesSwapsTheResultOfAnyRound() {
    Dice dice = new Dice(9);
    for (int i = 0; i < 2000; i++) {
      List<Play> plays = Stream.generate(() -> dice.pick(List.of(Play.values()))).limit(6).toList();
      Round round = new Round(plays.subList(0, 3), plays.subList(3, 6));
      Round swapped = new Round(round.second(), round.first());
      assertThat(swapped.count(Result.PLAYER_2))
          .isEqualTo(round.count(Result.PLAYER_1))
          .isLessThan(3);
      assertThat(swapped.result() == Result.PLAYER_2).isEqualTo(round.result() == Result.PLAYER_1);
    }
  }

  @Test
  void twoSeatsChooseAtOnceAndEachSeesOnlyItsOwnPlays() {
    Game game = Game.of(new Rpssl()).start();
    Game one = game.seat(1);
    Game two = game.seat(2);
    two.type("sp");
    one.type("r").press("enter");
    two.press("enter");
    enter(two, "L L").expectScreen("Waiting for Player 1");
    assertThat(one.scene().description()).containsExactly("You chose rock.");
    assertThat(two.scene().description()).startsWith("You chose Spock.").hasSize(3);
    assertThat(game.seat(Seated.ONLOOKER).scene().description()).isEmpty();
    assertThat(two.scene().prompt()).isEmpty();
    assertThatThrownBy(() -> enter(two, "R")).hasMessage("seat 2 may not move now");
    enter(one, "R SC").expect("games [2,1,1]").expectScreen("You win");
  }
}
