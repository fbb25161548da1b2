package cabinet.engine.remote;

import cabinet.api.Control;
import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.Cue;
import cabinet.engine.wire.Column;
import cabinet.engine.wire.CueWriter;
import cabinet.engine.wire.SceneWriter;
import cabinet.engine.wire.WireWriter;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the messages for one connection to a browser, which a {@link ServerMessageReader} reads.
 * Each builds on the ones before, so all must be delivered, in the order in which they were made.
 * Only one thread may use it at a time.
 *
 * <p>A frame is written whole, in {@link Column}s, and sent as its {@link Delta} from the last one.
 * Sprites are sent once and keep their numbers, so what has not changed has the same bytes.
 */
public final class ServerMessages {
  /** The kinds of message, as they are numbered on the wire. */
  enum Kind {
    FRAME,
    SOUND,
    DOWNLOAD,
    COPY,
    GOODBYE
  }

  /** The columns that hold what a frame shows, in their order on the wire. */
  static final List<Column> SHOWN = List.of(Column.X, Column.Y, Column.NAME);

  /** After so many bytes of sprites, both ends forget the ones that are no longer in use. */
  private static final int GENERATION_BYTES = 128 << 10;

  private final SceneWriter scenes = SceneWriter.withoutGlyphs();
  private final CueWriter cues = new CueWriter();
  private final DeltaHistory sharedHistory = new DeltaHistory();
  private byte[] last = new byte[0];

  /** How many of the last frame's bytes say what it shows. The rest were news. */
  private int lastShown;

  private long generationBytes;
  private @Nullable KeyMap lastKeys;
  private Map<String, String> buttons = Map.of();
  private boolean followsPointer;

  /**
   * Returns a frame's message, or an empty array if it brings nothing new.
   *
   * @param keys the keys of the game in play, for the touch buttons, or null outside a game
   */
  @SuppressWarnings("ReferenceEquality") // A key map is made once for a game.
  public byte[] frame(Frame frame, @Nullable KeyMap keys) {
    if (keys != lastKeys) {
      lastKeys = keys;
      buttons = TouchButtons.of(keys);
      followsPointer =
          keys != null
              && keys.controls().stream().anyMatch(it -> it.trigger() == Control.Trigger.POINTER);
    }
    boolean startsGeneration = generationBytes > GENERATION_BYTES;
    if (startsGeneration) {
      scenes.sent();
      scenes.startGeneration();
      generationBytes = 0;
    }
    WireWriter shared = new WireWriter();
    WireWriter whole = shown(frame, shared);
    int shown = whole.size();
    generationBytes += shared.size();
    whole.texts(frame.announcements()).number(frame.effects().size());
    frame.effects().forEach(effect -> SceneWriter.effect(effect, whole));

    byte[] next = whole.toBytes();
    boolean hasNews =
        shared.size() > 0 || !frame.effects().isEmpty() || !frame.announcements().isEmpty();
    if (!hasNews && !startsGeneration && Arrays.equals(last, 0, lastShown, next, 0, shown)) {
      return new byte[0];
    }
    WireWriter out = new WireWriter().constant(Kind.FRAME).flag(startsGeneration);
    Delta.write(last, next, out);
    sharedHistory.write(shared.toBytes(), out);
    last = next;
    lastShown = shown;
    return out.toBytes();
  }

  private WireWriter shown(Frame frame, WireWriter shared) {
    Map<Column, WireWriter> columns = new EnumMap<>(Column.class);
    columns.put(Column.SHARED, shared);
    SHOWN.forEach(column -> columns.put(column, new WireWriter()));
    WireWriter rest = new WireWriter(columns);
    FrameCodec.write(frame, scenes, rest.textMap(buttons).flag(followsPointer));
    WireWriter whole = new WireWriter().bytes(rest.toBytes());
    SHOWN.forEach(column -> whole.bytes(rest.column(column).toBytes()));
    return whole;
  }

  public byte[] sound(Sound sound) {
    return cue(sound, false);
  }

  /** Has a sound repeat in place of the one that does now. A silent one stops that. */
  public byte[] loop(Sound sound) {
    return cue(sound, true);
  }

  private byte[] cue(Sound sound, boolean loops) {
    WireWriter out = new WireWriter().constant(Kind.SOUND);
    cues.cues(List.of(new Cue(0, sound, loops)), out);
    return out.toBytes();
  }

  /** Has the browser save a file. */
  public byte[] download(String name, byte[] content) {
    return new WireWriter().constant(Kind.DOWNLOAD).text(name).bytes(content).toBytes();
  }

  /** Puts text on the clipboard, or shows it for copying where the browser refuses that. */
  public byte[] copy(String text) {
    return new WireWriter().constant(Kind.COPY).text(text).toBytes();
  }

  /** Says why the connection ends. The page then connects again only when it is asked to. */
  public byte[] goodbye(String reason) {
    return new WireWriter().constant(Kind.GOODBYE).text(reason).toBytes();
  }
}
