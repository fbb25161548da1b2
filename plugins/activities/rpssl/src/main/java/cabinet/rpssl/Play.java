package cabinet.rpssl;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The five plays, and how each beats two others. */
enum Play {
  ROCK("R", "Rock"),
  PAPER("P", "Paper"),
  SCISSORS("SC", "Scissors"),
  SPOCK("SP", "Spock"),
  LIZARD("L", "Lizard");

  private final String code;
  private final String title;

  Play(String code, String title) {
    this.code = code;
    this.title = title;
  }

  /** Reads a code or a full name, in any letter case. */
  static Optional<Play> parse(String text) {
    for (Play play : values()) {
      if (text.equalsIgnoreCase(play.code) || text.equalsIgnoreCase(play.title)) {
        return Optional.of(play);
      }
    }
    return Optional.empty();
  }

  String code() {
    return code;
  }

  String title() {
    return title;
  }

  /** Returns its name inside a sentence. */
  String noun() {
    return this == SPOCK ? title : title.toLowerCase(Locale.ROOT);
  }

  boolean beats(Play other) {
    return verbs().containsKey(other);
  }

  /** Returns why a game between the two ends as it does, such as "Lizard poisons Spock". */
  String reasonAgainst(Play other) {
    if (this == other) {
      return "Both play " + noun();
    }
    return beats(other)
        ? title + " " + verbs().get(other) + " " + other.noun()
        : other.reasonAgainst(this);
  }

  private Map<Play, String> verbs() {
    return switch (this) {
      case ROCK -> Map.of(SCISSORS, "crushes", LIZARD, "crushes");
      case PAPER -> Map.of(ROCK, "covers", SPOCK, "disproves");
      case SCISSORS -> Map.of(PAPER, "cuts", LIZARD, "decapitates");
      case SPOCK -> Map.of(ROCK, "vaporises", SCISSORS, "smashes");
      case LIZARD -> Map.of(PAPER, "eats", SPOCK, "poisons");
    };
  }
}
