import org.jspecify.annotations.NullMarked;

/**
 * What a Cabinet plugin is written against. A game implements {@link cabinet.api.Activity}; a
 * display implements {@link cabinet.api.render.Renderer}.
 */
@NullMarked
module cabinet.api {
  requires static org.jspecify;

  exports cabinet.api;
  exports cabinet.api.abilities;
  exports cabinet.api.media;
  exports cabinet.api.remote;
  exports cabinet.api.render;
  exports cabinet.api.scene;
  exports cabinet.api.seats;
  exports cabinet.api.tiles;
}
