package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.match.profile.Warnings;
import cabinet.system.bytecode.Reach;
import cabinet.system.child.ChildJvm;
import cabinet.system.child.Sandbox;
import cabinet.system.os.Failure;
import cabinet.system.os.Log;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.InstalledPlugins;
import cabinet.system.plugins.Trust;
import cabinet.system.worker.ActivityPath;
import cabinet.system.worker.ChildWorker;
import cabinet.system.worker.Limits;
import cabinet.system.worker.LocalWorker;
import cabinet.ui.play.Permissions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides where an activity's code runs, and with which rights. */
final class WorkerPolicy implements Permissions {
  /** What an activity is wanted for. */
  enum Purpose {
    /** Its description, its preview or its records. */
    LOOK,
    /** Live play. */
    PLAY,
    /** A run with the person's rights, as {@code run} makes. */
    BATCH,
    /** Anything at all, with {@code --confined}. */
    CONFINED
  }

  /** A player waits for each step, and is better served by the simple compiler, soon. */
  private static final List<String> LIVE_FLAGS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:Tier3InvocationThreshold=16",
          "-XX:Tier0InvokeNotifyFreqLog=4");

  private final Sandbox sandbox;
  private final Trust trust;
  private final InstalledPlugins plugins;
  private final Path cache;
  private final Log log;
  private final Warnings warnings;

  /** The entries behind limited workers, for when one of those is to be played. */
  private final Map<Worker, ActivityEntry> origins =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Answers given in this process, which hold even if they could not be stored. */
  private final Map<String, Boolean> answers = new ConcurrentHashMap<>();

  WorkerPolicy(
      Sandbox sandbox,
      Trust trust,
      InstalledPlugins plugins,
      Path cache,
      Log log,
      Warnings warnings) {
    this.sandbox = sandbox;
    this.trust = trust;
    this.plugins = plugins;
    this.cache = cache;
    this.log = log;
    this.warnings = warnings;
  }

  /**
   * Returns how to start a child.
   *
   * @throws Failure if it is to be confined, and that cannot be done here
   */
  ChildJvm childJvm(boolean confined) {
    if (confined && !sandbox.isAvailable()) {
      throw new Failure("nothing can be confined here: " + sandbox.obstacle().orElseThrow() + ".");
    }
    return new ChildJvm(List.of(), cache, confined ? sandbox : null);
  }

  boolean canConfine() {
    return sandbox.isAvailable();
  }

  Playable open(ActivityEntry entry, Purpose purpose) {
    if (purpose == Purpose.CONFINED) {
      return limited(entry, childJvm(true));
    } else if (entry.isOwn() || purpose == Purpose.BATCH) {
      return local(entry, entry.file());
    } else if (purpose == Purpose.PLAY && isTrusted(entry)) {
      return inChild(ActivityPath.of(entry), childJvm(false), entry.file());
    }
    Playable activity = limited(entry, childJvm(sandbox.isAvailable()));
    if (!sandbox.isAvailable() && !entry.reaches().isEmpty() && !isTrusted(entry)) {
      Worker refusing = new Untrusted(entry);
      activity =
          new Playable(refusing, activity.description(), activity.isDraft(), activity.rights());
    }
    origins.put(activity.worker(), entry);
    return activity;
  }

  /** Takes the activity's jar, or null if it comes from source. */
  Playable local(Supplier<Activity> loader, @Nullable Path file) {
    Playable activity = Playable.of(new LocalWorker(loader, Limits.USUAL));
    return activity.asDraft(plugins.isDraft(activity.id(), file));
  }

  /** Returns compiled source, confined. */
  Playable confined(ActivityPath compiled) throws IOException {
    return inChild(compiled, childJvm(true), null).with(rights(compiled.reaches()));
  }

  private Playable limited(ActivityEntry entry, ChildJvm jvm) {
    Playable activity = inChild(ActivityPath.of(entry), jvm, entry.file());
    if (!activity.id().equals(entry.id())) {
      throw new BadInput(entry.file().getFileName() + " no longer has '" + entry.id() + "'");
    }
    return activity.with(rights(entry.reaches()));
  }

  private static Playable.Rights rights(Collection<String> reaches) {
    return reaches.isEmpty() ? Playable.Rights.LIMITED : Playable.Rights.TOO_FEW;
  }

  private Playable inChild(ActivityPath path, ChildJvm jvm, @Nullable Path file) {
    Playable activity =
        Playable.of(
            new ChildWorker(path, jvm.with(LIVE_FLAGS), Limits.USUAL, log).closingWhenIdle());
    return activity.asDraft(plugins.isDraft(activity.id(), file));
  }

  private Optional<Boolean> decision(ActivityEntry entry) {
    Boolean answer = answers.get(entry.digest());
    return answer != null ? Optional.of(answer) : trust.decision(entry.digest());
  }

  private boolean isTrusted(ActivityEntry entry) {
    return decision(entry).orElse(false) && entry.isUnchanged();
  }

  @Override
  public Optional<Question> question(Playable activity) {
    ActivityEntry entry = origins.get(activity.worker());
    if (entry == null
        || entry.reaches().isEmpty()
        || (sandbox.isAvailable() ? decision(entry).isPresent() : isTrusted(entry))) {
      return Optional.empty();
    }
    return Optional.of(
        new Question(
            Reach.inWords(entry.reaches()),
            sandbox.obstacle().orElse(null),
            trusted -> remember(entry, trusted)));
  }

  private void remember(ActivityEntry entry, boolean trusted) {
    answers.put(entry.digest(), trusted);
    try {
      trust.decide(entry.digest(), entry.id(), trusted);
    } catch (IOException e) {
      warnings.warn("your answer cannot be kept for next time: " + e.getMessage());
    }
  }

  @Override
  public Playable forPlay(Playable activity, boolean interactive) {
    ActivityEntry entry = origins.get(activity.worker());
    return entry == null || (interactive && !isTrusted(entry))
        ? activity
        : open(entry, interactive ? Purpose.PLAY : Purpose.BATCH);
  }

  /** Where nothing can be confined, code that reaches outside is not played until it is trusted. */
  private record Untrusted(ActivityEntry entry) implements Worker {
    @Override
    public <T> T call(Request<T> request, Disk disk) {
      throw new BadInput(
          entry.title()
              + " reaches for "
              + Reach.inWords(entry.reaches())
              + ", and cannot be confined here. To allow that, use: cabinet trust "
              + entry.id());
    }
  }
}
