package cabinet.tools.check;

import cabinet.system.bytecode.ClassFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds uses of the JDK that reach round the context: chance, clocks, threads, input and exit. */
final class BannedCalls {
  /** A pattern for the start of {@code OWNER.NAME TYPE}, without {@code java/}. */
  private record Ban(Rule rule, Pattern pattern) {
    Ban(Rule rule, String... members) {
      this(rule, Pattern.compile("javax?/(" + String.join("|", members) + ")"));
    }
  }

  private static final List<Ban> BANS =
      List.of(
          new Ban(
              Rule.CHANCE,
              "lang/(Strict)?Math.random ",
              "(util/|util/Splittable|security/Secure)Random.<init> ",
              "util/concurrent/ThreadLocalRandom.current ",
              "util/random/RandomGenerator.(getDefault|of) ",
              "util/Collections.shuffle \\(Ljava/util/List;\\)",
              "util/UUID.randomUUID "),
          new Ban(
              Rule.CLOCK,
              "lang/System.(currentTimeMillis|nanoTime) ",
              "time/\\w+.now ",
              "time/Clock.system",
              "util/(Date|GregorianCalendar).<init> \\(\\)",
              "util/Calendar.getInstance "),
          new Ban(Rule.SLEEP, "(lang/Thread|util/concurrent/TimeUnit).sleep "),
          new Ban(
              Rule.THREAD,
              "(lang/Thread|util/Timer|swing/Timer).<init> ",
              "util/concurrent/Executors.new"),
          new Ban(Rule.INPUT, "lang/System.(in|console) "),
          new Ban(Rule.EXIT, "lang/(System|Runtime).(exit|halt) "));

  private BannedCalls() {}

  static List<Finding> in(ClassFile file) {
    List<Finding> found = new ArrayList<>();
    for (MethodNode method : file.methods()) {
      for (AbstractInsnNode instruction : method.instructions) {
        ClassFile.membersOf(instruction)
            .forEach(member -> judge(member, file.place(instruction), found));
      }
    }
    return found;
  }

  private static void judge(ClassFile.Member member, String where, List<Finding> found) {

    for (Ban ban : BANS) {
      if (ban.pattern().matcher(member.toString()).lookingAt()) {
        String owner = member.owner().substring(member.owner().lastIndexOf('/') + 1);
        String name = member.name().equals("<init>") ? "new " + owner : owner + "." + member.name();
        found.add(new Finding(ban.rule(), where, "it uses " + name));
      }
    }
  }
}
