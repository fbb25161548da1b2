package cabinet.engine.session;

import cabinet.api.Action;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Step;
import cabinet.engine.text.CompactLines;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** A compact list of the steps that a session has taken, each with the files that it touched. */
final class StepLog {
  /**
   * A step as it was taken.
   *
   * @param isSetting whether it only chose a tool or the like, so that undo keeps it
   */
  record Entry(Step step, boolean isSetting, List<FileEvent> files) {}

  private static final char SETTING = '=';

  private final CompactLines lines = new CompactLines();

  /** Few steps touch files, so those are kept apart, by the index of the step. */
  private final TreeMap<Integer, List<FileEvent>> files = new TreeMap<>();

  int size() {
    return lines.size();
  }

  void add(Entry entry) {
    if (!entry.files().isEmpty()) {
      files.put(size(), entry.files());
    }
    lines.add(entry.isSetting() ? SETTING + entry.step().toString() : entry.step().toString());
  }

  Entry get(int index) {
    String line = lines.get(index);
    boolean isSetting = line.charAt(0) == SETTING;
    Step step = Step.of(Action.of(isSetting ? line.substring(1) : line));
    return new Entry(step, isSetting, files.getOrDefault(index, List.of()));
  }

  /** Returns the entries from an index on that are settings. */
  List<Entry> settingsFrom(int start) {
    List<Entry> settings = new ArrayList<>();
    for (int i = start; i < size(); i++) {
      if (lines.get(i).charAt(0) == SETTING) {
        settings.add(get(i));
      }
    }
    return settings;
  }

  void truncate(int length) {
    lines.truncate(length);
    files.tailMap(length).clear();
  }
}
