import org.jspecify.annotations.NullMarked;

/** Tests an activity with no display and no waiting. Start at {@link cabinet.testkit.Game}. */
@NullMarked
module cabinet.testkit {
  requires static org.jspecify;
  requires transitive cabinet.api;
  requires cabinet.engine;

  exports cabinet.testkit;
  exports cabinet.testkit.marks;

  uses cabinet.api.render.Renderer;
}
