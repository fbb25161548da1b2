package cabinet.web.page;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.Playable;
import cabinet.ui.play.Permissions;
import cabinet.ui.seat.Library;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The activities that were exported. They have no rights to decide about: the browser confines
 * them.
 */
final class PageLibrary implements Library, Permissions {
  private final Map<String, Playable> activities = new LinkedHashMap<>();
  private final List<Entry> entries = new ArrayList<>();

  PageLibrary(List<Activity> exported) {
    for (Activity each : exported) {
      Playable activity = PageWorker.playable(each);
      activities.put(activity.id(), activity);
      entries.add(
          new Entry(activity.id(), activity.info().title(), activity.info().summary(), false));
    }
  }

  List<Playable> all() {
    return List.copyOf(activities.values());
  }

  @Override
  public List<Entry> activities() {
    return entries;
  }

  @Override
  public List<Broken> broken() {
    return List.of();
  }

  @Override
  public Playable open(String id) {
    Playable activity = activities.get(id);
    if (activity == null) {
      throw new BadInput("this page does not have the activity '" + id + "'");
    }
    return activity;
  }

  @Override
  public Optional<Question> question(Playable activity) {
    return Optional.empty();
  }

  @Override
  public Playable forPlay(Playable activity, boolean interactive) {
    return activity;
  }
}
