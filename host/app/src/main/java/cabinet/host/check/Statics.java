package cabinet.host.check;

import cabinet.host.check.ClassFile.Instruction;
import cabinet.host.plugins.ConstantPool.Member;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds static fields that change after their class is set up: by assignment, or within one
 * expression such as {@code GRID[row][col] = 1} or {@code SEEN.add(cell)}. A change that is made
 * through a local variable is left for the second JVM to notice.
 */
final class Statics {

  private static final int FIRST_STORE = 79;
  private static final int STORE_LONG = 80;
  private static final int STORE_DOUBLE = 82;
  private static final int LAST_STORE = 86;
  private static final int NEW = 187;
  private static final int ARRAY_LENGTH = 190;
  private static final int CAST = 192;
  private static final Pattern PARAMETER = Pattern.compile("\\[*(L[^;]+;|[^\\[L])");
  private static final Pattern CHANGES =
      Pattern.compile(
          "(add|put|remove|offer|poll|retain|replace)(All|If|IfAbsent|First|Last)?|set|clear|push"
              + "|pop|merge|sort|append|next(Int|Long|Double|Boolean)|\\w+AndGet|getAnd\\w+");

  /**
   * How each instruction of an expression changes the height of the stack, by opcode and twenty to
   * a line: a to e are -2 to +2, and a dot ends the expression.
   */
  private static final String GROWTH =
      "cddddddddeedddeedddd"
          + "edededddddeeeeddddee"
          + "eeddddbcbcbbbb......"
          + "...................."
          + ".........dddeee.baba"
          + "babababababababacccc"
          + "bbbbbbbababacdcdbbcc"
          + "ddbcbccc";

  private Statics() {}

  static List<Finding> in(ClassFile file, OwnCode code) {
    List<Finding> found = new ArrayList<>();
    Set<String> settingUp = settingUp(file);
    for (ClassFile.Method method : file.methods()) {
      boolean early =
          settingUp.contains(method.name()) || method.name().startsWith("lambda$static");
      List<Instruction> all = early ? List.of() : method.code();
      for (int i = 0; i < all.size(); i++) {
        Member field = all.get(i).member();
        int opcode = all.get(i).opcode();
        if (field != null
            && code.has(field.owner())
            && !field.name().startsWith("$")
            && (opcode == ClassFile.PUT_STATIC
                || (opcode == ClassFile.GET_STATIC && changes(all.subList(i + 1, all.size()))))) {
          String problem = "it changes the static field " + field.name();
          found.add(new Finding(Rule.STATIC, file.place(all.get(i).line()), problem));
        }
      }
    }
    return found;
  }

  /** Returns the methods that run before any session: main, the initialiser and its helpers. */
  private static Set<String> settingUp(ClassFile file) {
    Set<String> names = new HashSet<>(Set.of("<clinit>", "main"));
    Set<String> calledLater = new HashSet<>();
    for (ClassFile.Method method : file.methods()) {
      for (Instruction instruction : method.code()) {
        Member called = instruction.member();
        if (called != null
            && instruction.opcode() == ClassFile.INVOKE_STATIC
            && called.owner().equals(file.name())) {
          (method.name().equals("<clinit>") ? names : calledLater).add(called.name());
        }
      }
    }
    names.removeAll(calledLater);
    return names;
  }

  /** Follows the value on top of the stack until an instruction changes it or uses it up. */
  private static boolean changes(List<Instruction> rest) {
    int above = 0;
    for (Instruction instruction : rest) {
      int opcode = instruction.opcode();
      Member member = instruction.member();
      if (opcode >= FIRST_STORE && opcode <= LAST_STORE) {
        return above == (opcode == STORE_LONG || opcode == STORE_DOUBLE ? 3 : 2);
      } else if (member == null) {
        char growth = growth(opcode);
        above += growth - 'c';
        if (growth == '.' || above < 0) {
          return false;
        }
      } else if (opcode == ClassFile.PUT_STATIC || opcode == ClassFile.PUT_FIELD) {
        return opcode == ClassFile.PUT_FIELD && above == slots(member.type());
      } else {
        int close = member.type().indexOf(')');
        boolean hasReceiver =
            opcode != ClassFile.GET_STATIC
                && opcode != ClassFile.INVOKE_STATIC
                && opcode != ClassFile.INVOKE_DYNAMIC;
        above -= slots(member.type().substring(0, Math.max(0, close))) + (hasReceiver ? 1 : 0);
        if (above < 0 && opcode != ClassFile.GET_FIELD) {
          return above == -1 && hasReceiver && isChange(member);
        }
        above += slots(member.type().substring(close + 1));
      }
    }
    return false;
  }

  private static char growth(int opcode) {
    return switch (opcode) {
      case NEW -> 'd';
      case ARRAY_LENGTH, CAST -> 'c';
      default -> opcode < GROWTH.length() ? GROWTH.charAt(opcode) : '.';
    };
  }

  /** Immutable values, such as a BigDecimal or a String, have methods with these names too. */
  private static boolean isChange(Member method) {
    return method.owner().matches("java/util/.*|java/lang/StringBuilder|cabinet/api/Dice")
        && CHANGES.matcher(method.name()).matches();
  }

  private static int slots(String types) {
    return PARAMETER
        .matcher(types.replace("(", ""))
        .results()
        .mapToInt(type -> type.group().matches("[JD]") ? 2 : type.group().equals("V") ? 0 : 1)
        .sum();
  }
}
