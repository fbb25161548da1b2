import org.jspecify.annotations.NullMarked;

/** Sokoban, with a solver and a level generator. */
@NullMarked
module cabinet.sokoban {
  requires cabinet.api;
  requires java.xml;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.sokoban.Sokoban;
}
