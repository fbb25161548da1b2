package cabinet.serve.games;

import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Worker;
import cabinet.engine.text.Suggestions;
import cabinet.match.profile.Warnings;
import cabinet.serve.limits.Leases;
import cabinet.serve.limits.ServerLimits;
import cabinet.system.os.Failure;
import cabinet.ui.play.Permissions;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Preview;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The installed activities, for all visitors. Each is described and previewed once, and every game
 * gets a worker of its own, so that no game's failure is another's. Any thread may use it.
 */
public final class ServedLibrary implements Library, Permissions {
  private final Library installed;
  private final Warnings owner;
  private final Leases children;
  private final Leases thinkers;
  private final Map<String, Known> known = new ConcurrentHashMap<>();

  /** Takes a library that confines other people's plugins. */
  public ServedLibrary(Library installed, Clock clock, Warnings owner) {
    this.installed = installed;
    this.owner = owner;
    children = new Leases(ServerLimits.CHILDREN, clock);
    thinkers = new Leases(ServerLimits.THINKERS, clock);
  }

  /** Forgets what it knows of the activities, since their jars have changed. */
  public void refresh() {
    known.clear();
    installed.broken().forEach(broken -> owner.warn(broken.name() + " " + broken.reason()));
  }

  @Override
  public List<Entry> activities() {
    return installed.activities();
  }

  /** The names of the server's files are for its owner alone. */
  @Override
  public List<Broken> broken() {
    return List.of();
  }

  @Override
  public Playable open(String id) {
    Known activity = known(id);
    Playable described = activity.described();
    Worker worker =
        new LimitedWorker(
            () -> activity.load().worker(), activity.entry.isSlow() ? children : null, thinkers);
    return new Playable(worker, described.description(), described.isDraft(), described.rights());
  }

  @Override
  public Preview preview(String id) {
    try {
      return known(id).preview();
    } catch (BadInput e) {
      return new Preview(null, null, Set.of(), String.valueOf(e.getMessage()));
    }
  }

  private Known known(String id) {
    List<Entry> entries = activities();
    for (Entry entry : entries) {
      if (entry.id().equals(id)) {
        return known.computeIfAbsent(id, it -> new Known(entry));
      }
    }
    throw Suggestions.unknown("activity", id, entries.stream().map(Entry::id).toList());
  }

  /** Only the owner can trust a jar, so a visitor is never asked. */
  @Override
  public Optional<Question> question(Playable activity) {
    return Optional.empty();
  }

  @Override
  public Playable forPlay(Playable activity, boolean interactive) {
    return activity;
  }

  /** One activity. Whoever first wants something of it waits for that, and the others for them. */
  private final class Known {
    final Entry entry;
    private volatile @Nullable Playable described;
    private @Nullable Preview preview;
    private final Object previewing = new Object();

    Known(Entry entry) {
      this.entry = entry;
    }

    Playable load() {
      try {
        return installed.open(entry.id());
      } catch (BadInput | Failure e) {
        owner.warn(entry.id() + ": " + e.getMessage());
        throw new ActivityFailure(
            ActivityFailure.Kind.CANCELLED, "cannot be loaded. Tell whoever runs the server");
      }
    }

    synchronized Playable described() {
      if (described == null) {
        described = load();
      }
      return described;
    }

    /** A slow one is not tried again for every visitor, unless it was only kept from starting. */
    Preview preview() {
      synchronized (previewing) {
        if (preview == null || preview.problem().contains(LimitedWorker.BUSY)) {
          preview = Preview.of(() -> open(entry.id()));
        }
        return preview;
      }
    }
  }
}
