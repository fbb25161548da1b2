package cabinet.serve.store;

/** What a good code admits to. */
public sealed interface Pass {
  /** The menu, as whichever visitor the connection is known as. */
  record Menu() implements Pass {}

  /** The menu, as one visitor. */
  record Personal(String visitor) implements Pass {}

  /** One shared game, in a seat or as {@link cabinet.match.Match#ONLOOKER}. */
  record Invitation(String game, int seat) implements Pass {}
}
