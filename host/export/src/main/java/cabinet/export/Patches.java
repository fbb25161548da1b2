package cabinet.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Adds methods to classes, or replaces them, with those of their patches. The package {@code
 * cabinet.web.jdk} has the patches, and says how one is written.
 */
final class Patches implements ClassHolderTransformer {
  static final String PACKAGE = "cabinet.web.jdk.";

  private static final String SUFFIX = "Patch";
  private static final String ORIGINAL = "Original";

  private final ClassReaderSource classes;

  /** Takes the classes as they are before any transformer. */
  Patches(ClassReaderSource classes) {
    this.classes = classes;
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    String name = type.getName();
    if (name.startsWith(PACKAGE) && name.endsWith(SUFFIX)) {
      linkOriginals(type, name.substring(PACKAGE.length(), name.length() - SUFFIX.length()));
      return;
    }
    ClassReader patch = classes.get(PACKAGE + name + SUFFIX);
    if (patch != null) {
      for (MethodReader method : patch.getMethods()) {
        if (method.getLevel() == AccessLevel.PUBLIC) {
          apply(method, type);
        }
      }
    }
  }

  private static void apply(MethodReader patch, ClassHolder type) {
    MethodDescriptor descriptor = patched(patch);
    MethodHolder old = type.getMethod(descriptor);
    if (old != null) {
      type.removeMethod(old);
      if (old.getProgram() != null) {
        MethodHolder kept = new MethodHolder(old.getName() + ORIGINAL, old.getSignature());
        kept.getModifiers().addAll(old.getModifiers());
        kept.setProgram(old.getProgram());
        old.setProgram(null);
        type.addMethod(kept);
      }
    }
    MethodHolder method = new MethodHolder(descriptor);
    method.setLevel(AccessLevel.PUBLIC);
    if (!isInstance(patch)) {
      method.getModifiers().add(ElementModifier.STATIC);
    }
    forward(method, patch.getReference(), false);
    type.addMethod(method);
  }

  private static void linkOriginals(ClassHolder patch, String target) {
    for (MethodHolder method : patch.getMethods()) {
      if (method.getName().endsWith(ORIGINAL)) {
        method.getModifiers().remove(ElementModifier.NATIVE);
        forward(method, new MethodReference(target, patched(method)), isInstance(method));
      }
    }
  }

  private static boolean isInstance(MethodReader patch) {
    return patch.getAnnotations().get(PACKAGE + "Instance") != null;
  }

  private static MethodDescriptor patched(MethodReader patch) {
    ValueType[] signature = patch.getSignature();
    int first = isInstance(patch) ? 1 : 0;
    return new MethodDescriptor(
        patch.getName(), Arrays.copyOfRange(signature, first, signature.length));
  }

  /** Gives a method a body that passes its receiver, if it has one, and its arguments on. */
  private static void forward(MethodHolder method, MethodReference target, boolean hasReceiver) {
    Program program = new Program();
    List<Variable> arguments = new ArrayList<>();
    for (int i = 0; i <= method.parameterCount(); i++) {
      arguments.add(program.createVariable());
    }
    if (method.hasModifier(ElementModifier.STATIC)) {
      arguments.remove(0);
    }
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(target);
    if (hasReceiver) {
      call.setInstance(arguments.remove(0));
    }
    call.setArguments(arguments.toArray(Variable[]::new));
    ExitInstruction exit = new ExitInstruction();
    if (!method.getResultType().equals(ValueType.VOID)) {
      call.setReceiver(program.createVariable());
      exit.setValueToReturn(call.getReceiver());
    }
    BasicBlock body = program.createBasicBlock();
    body.add(call);
    body.add(exit);
    method.setProgram(program);
  }
}
