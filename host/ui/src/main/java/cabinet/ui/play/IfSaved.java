package cabinet.ui.play;

/** What to do, on being asked for a game, if there is a saved one. */
public enum IfSaved {
  IGNORE,
  /** Offers the newest. */
  OFFER,
  /** Offers the newest that has the options and the seed that were asked for. */
  OFFER_ALIKE,
  RESUME
}
