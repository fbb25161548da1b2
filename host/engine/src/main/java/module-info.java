import org.jspecify.annotations.NullMarked;

/** One run of an activity, with no I/O and no threads. It is not an API: plugins cannot see it. */
@NullMarked
module cabinet.engine {
  requires static org.jspecify;
  requires transitive cabinet.api;
  requires java.desktop;

  exports cabinet.engine.facts;
  exports cabinet.engine.input;
  exports cabinet.engine.media;
  exports cabinet.engine.remote;
  exports cabinet.engine.run;
  exports cabinet.engine.script;
  exports cabinet.engine.session;
  exports cabinet.engine.sound;
  exports cabinet.engine.text;
  exports cabinet.engine.wire;
}
