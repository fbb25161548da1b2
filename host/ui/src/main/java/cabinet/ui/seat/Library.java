package cabinet.ui.seat;

import cabinet.api.BadInput;
import cabinet.engine.run.Playable;
import java.util.List;

/** The activities that a seat can play. */
public interface Library {
  /**
   * An activity as the menu lists it, with none of its code loaded.
   *
   * @param isSlow whether opening it starts a process, which a menu should not wait for
   */
  record Entry(String id, String title, String summary, boolean isSlow) {}

  /** A plugin that cannot be used, by the name of its file, with words that follow that name. */
  record Broken(String name, String reason) {}

  List<Entry> activities();

  List<Broken> broken();

  /**
   * Makes an activity ready to run. Any thread may call this.
   *
   * @throws BadInput if it is not there, or no longer loads
   */
  Playable open(String id);

  /** Runs an activity's code for the menu. Any thread may call this. */
  default Preview preview(String id) {
    return Preview.of(() -> open(id));
  }

  /** Returns a library of one activity, which need not be installed. */
  static Library of(Playable activity) {
    return new Library() {
      @Override
      public List<Entry> activities() {
        return List.of(
            new Entry(activity.id(), activity.info().title(), activity.info().summary(), false));
      }

      @Override
      public List<Broken> broken() {
        return List.of();
      }

      @Override
      public Playable open(String id) {
        return activity;
      }
    };
  }
}
