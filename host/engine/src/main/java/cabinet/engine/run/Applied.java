package cabinet.engine.run;

import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of starting a run, or of giving it steps.
 *
 * @param taken how many steps took effect. If that is not all, the next was refused or ignored
 * @param fileEvents how many reads and writes those steps made
 * @param refusal the message of the step that was refused, or null if none was
 * @param slides what to show before the end, if these steps ended the run
 * @param memory what the run now remembers, or null if that is as in the answer before
 * @param scenes the scenes after the steps, for the seats that were asked for, or else none
 */
public record Applied(
    Status status,
    int taken,
    int fileEvents,
    @Nullable String refusal,
    List<String> announcements,
    List<Effect> effects,
    List<Cue> cues,
    List<Slide> slides,
    @Nullable Memory memory,
    List<Scene> scenes) {}
