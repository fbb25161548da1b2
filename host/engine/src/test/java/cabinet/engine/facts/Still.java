package cabinet.engine.facts;

import cabinet.api.scene.Scene;

/** Facts and a scene that never change. */
record Still(FactSheet facts, Scene scene, String title) implements Observed {}
