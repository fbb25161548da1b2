package cabinet.engine.remote;

import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.scene.Effect;
import cabinet.engine.run.Cue;
import cabinet.engine.wire.Column;
import cabinet.engine.wire.CueReader;
import cabinet.engine.wire.SceneReader;
import cabinet.engine.wire.WireReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the {@link ServerMessages} of one connection, all of them and in order. */
public final class ServerMessageReader {
  /** Is told of each message. Only one of a frame needs an answer, so the others are optional. */
  public interface Listener {
    /** A frame is ready for {@link ServerMessageReader#takeFrame}. */
    void frameArrived();

    default void sound(Sound sound, boolean loops) {}

    default void download(String name, byte[] content) {}

    default void copy(String text) {}

    default void goodbye(String reason) {}
  }

  /** A hidden page takes no frames, so only so many effects and announcements wait for it. */
  private static final int MOST_WAITING = 256;

  private final Listener listener;
  private final SceneReader scenes = new SceneReader();
  private final CueReader cues = new CueReader();
  private final List<Effect> effects = new ArrayList<>();
  private final List<String> announcements = new ArrayList<>();
  private final DeltaHistory sharedHistory = new DeltaHistory();
  private byte[] last = new byte[0];
  private Frame.@Nullable Builder waiting;
  private Map<String, String> buttons = Map.of();
  private boolean followsPointer;

  public ServerMessageReader(Listener listener) {
    this.listener = listener;
  }

  /** Reads the next message. After a failure the reader is of no more use. */
  public void read(byte[] message) throws IOException {
    WireReader in = new WireReader(message);
    switch (in.constant(ServerMessages.Kind.values())) {
      case FRAME -> frame(in);
      case SOUND -> {
        for (Cue cue : cues.cues(in)) {
          listener.sound(cue.sound(), cue.loops());
        }
      }
      case DOWNLOAD -> listener.download(in.text(), in.bytes());
      case COPY -> listener.copy(in.text());
      case GOODBYE -> listener.goodbye(in.text());
    }
  }

  private void frame(WireReader in) throws IOException {
    if (in.flag()) {
      scenes.startGeneration();
    }
    last = Delta.read(last, in);
    WireReader whole = new WireReader(last);
    byte[] rest = whole.bytes();
    Map<Column, WireReader> columns = new EnumMap<>(Column.class);
    for (Column column : ServerMessages.SHOWN) {
      columns.put(column, new WireReader(whole.bytes()));
    }
    columns.put(Column.SHARED, new WireReader(sharedHistory.read(in)));
    WireReader shown = new WireReader(rest, columns);
    buttons = shown.textMap();
    followsPointer = shown.flag();
    try {
      waiting = FrameCodec.read(scenes, shown);
    } catch (IllegalArgumentException e) {
      throw WireReader.malformed("a frame in which " + e.getMessage());
    }
    append(announcements, whole.texts());
    append(effects, FrameCodec.list(whole, SceneReader::effect));
    listener.frameArrived();
  }

  private static <T> void append(List<T> waiting, List<T> more) {
    if (waiting.size() > MOST_WAITING) {
      waiting.clear();
    }
    waiting.addAll(more);
  }

  /**
   * Returns the newest frame, or null if it has been taken already. It also has the effects and
   * announcements of the frames that were not taken.
   */
  public @Nullable Frame takeFrame() {
    if (waiting == null) {
      return null;
    }
    Frame frame = waiting.effects(effects).announcements(announcements).build();
    waiting = null;
    effects.clear();
    announcements.clear();
    return frame;
  }

  /** Returns the {@link TouchButtons} of the newest frame. */
  public Map<String, String> buttons() {
    return buttons;
  }

  /** Returns whether the newest frame's game wants to know of the pointer's every move. */
  public boolean followsPointer() {
    return followsPointer;
  }
}
