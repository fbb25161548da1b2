package cabinet.rpssl;

/** How a game or a round ends. */
enum Result {
  PLAYER_1,
  PLAYER_2,
  TIE;

  /** Judges one game. */
  static Result of(Play first, Play second) {
    if (first == second) {
      return TIE;
    }
    return first.beats(second) ? PLAYER_1 : PLAYER_2;
  }
}
