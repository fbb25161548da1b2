import org.jspecify.annotations.NullMarked;

/**
 * One person's seat and its screens. Input goes in and frames come out. It has no threads, files or
 * clock of its own, so a unit test can drive any screen in memory.
 */
@NullMarked
module cabinet.ui {
  requires static org.jspecify;
  requires transitive cabinet.match;

  exports cabinet.ui.lists;
  exports cabinet.ui.menu;
  exports cabinet.ui.play;
  exports cabinet.ui.replay;
  exports cabinet.ui.seat;
  exports cabinet.ui.settings;
}
