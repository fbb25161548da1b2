package cabinet.tools.check;

import cabinet.system.bytecode.ClassFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds why a game stands still: its {@code tick} is never started, or is not the host's. */
final class TickMistakes {
  private static final String SESSION = "cabinet/api/Session";
  private static final Pattern PLAINLY_MEANT = Pattern.compile("(?i)(on|do)?_?ticks?");

  /** These count only where ticks are started, and nothing takes them. */
  private static final Pattern PERHAPS_MEANT =
      Pattern.compile("(?i).*tick.*|t[ick]{2,4}|t.ck|tic.|(on)?update");

  private final OwnCode code;
  private boolean started;
  private boolean calledByHand;

  private TickMistakes(OwnCode code) {
    this.code = code;
    for (ClassFile file : code.classes()) {
      for (MethodNode method : file.methods()) {
        for (AbstractInsnNode instruction : method.instructions) {
          ClassFile.membersOf(instruction).forEach(member -> note(method, member));
        }
      }
    }
  }

  static Optional<Finding> in(OwnCode code) {
    return new TickMistakes(code).find();
  }

  private void note(MethodNode caller, ClassFile.Member member) {
    // A library that is handed the context may start the ticks.
    started |=
        member.name().equals("tickEvery")
            || (member.type().contains("Lcabinet/api/Context;")
                && !code.has(member.owner())
                && !member.owner().startsWith("cabinet/api/"));
    calledByHand |=
        isTick(member.name(), member.type())
            && !isTick(caller.name, caller.desc)
            && is(member.owner(), SESSION);
  }

  private Optional<Finding> find() {
    List<Finding> unstarted = new ArrayList<>();
    List<Finding> misspelt = new ArrayList<>();
    boolean hasTick = false;
    for (ClassFile file : code.classes()) {
      boolean session = is(file.name(), SESSION);
      if (!session && !is(file.name(), "cabinet/api/Activity")) {
        continue;
      }
      for (MethodNode method : file.declaredMethods()) {
        AbstractInsnNode first = firstInstruction(method);
        boolean reached = file.methods().contains(method);
        if (first == null || (method.access & Opcodes.ACC_SYNTHETIC) != 0) {
          continue;
        }
        if (session && isTick(method.name, method.desc)) {
          hasTick = true;
          if (reached && first.getOpcode() != Opcodes.RETURN && !started && !calledByHand) {
            String problem = "tick() is never called, since nothing starts the ticks";
            unstarted.add(new Finding(Rule.TICK_START, file.place(first), problem));
          }
        } else if (!reached
            && (started ? PERHAPS_MEANT : PLAINLY_MEANT).matcher(method.name).matches()) {
          String problem =
              "nothing calls "
                  + method.name
                  + ": the host calls only the session's tick(), with no parameters";
          misspelt.add(new Finding(Rule.TICK_NAME, file.place(first), problem));
        }
      }
    }
    return (hasTick ? unstarted : misspelt).stream().findFirst();
  }

  private static boolean isTick(String name, String type) {
    return name.equals("tick") && type.equals("()V");
  }

  private static @Nullable AbstractInsnNode firstInstruction(MethodNode method) {
    AbstractInsnNode at = method.instructions.getFirst();
    while (at != null && at.getOpcode() < 0) {
      at = at.getNext();
    }
    return at;
  }

  private boolean is(String type, String wanted) {
    return code.lineage(type).contains(wanted);
  }
}
