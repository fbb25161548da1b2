package cabinet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;

/** One run of TeaVM. */
final class Compilation {
  private static final String SCRIPT = "page.js";

  private final TeaVM vm;
  private final MemoryBuildTarget output = new MemoryBuildTarget();

  /**
   * Compiles all that a main class reaches. A readable script keeps Java's names, and is larger.
   */
  Compilation(CompilerInput input, String mainClass, boolean readable, Consumer<String> progress) {
    JavaScriptTarget target = new JavaScriptTarget();
    target.setObfuscated(!readable);
    target.setStrict(true); // Without it, a bad index or cast passes in silence.
    target.setModuleType(JSModuleType.UMD);
    ReferenceCache references = new ReferenceCache();
    ClassHolderSource classes = classes(input, references);
    vm =
        new TeaVMBuilder(target)
            .setReferenceCache(references)
            .setResourceProvider(input)
            .setClassSource(new PreOptimizingClassHolderSource(classes))
            .setObfuscated(!readable)
            .setStrict(true)
            .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
    vm.setProgressListener(new Phases(progress));
    vm.add(new Patches(classes));
    vm.installPlugins();
    vm.setEntryPoint(mainClass);
    vm.setEntryPointName("cabinetMain");
    vm.build(output, SCRIPT);
  }

  /** Returns the classes, with our stand-ins for the JDK's taking precedence over TeaVM's. */
  static ClassHolderSource classes(CompilerInput input, ReferenceCache references) {
    List<SubstitutionPolicy> policies = new ArrayList<>();
    policies.add(
        sink ->
            sink.selectClasses(name -> name.matches("(javax?|org\\.w3c|cabinet\\.engine)\\..*"))
                .packagePrefix(Patches.PACKAGE)
                .simpleNamePrefix("T"));
    ServiceLoader.load(SubstitutionPolicy.class, Compilation.class.getClassLoader())
        .forEach(policies::add);
    return new ClasspathClassHolderSource(
        input, references, DefaultSubstituteClassNameMapping.createWithPolicies(policies));
  }

  TeaVM vm() {
    return vm;
  }

  /** Returns the script, which there is only if TeaVM found no error. It starts itself. */
  String script() {
    return new String(output.getContent(SCRIPT), UTF_8) + "\ncabinetMain([]);\n";
  }

  private record Phases(Consumer<String> progress) implements TeaVMProgressListener {
    @Override
    public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
      progress.accept(
          phase == TeaVMPhase.DEPENDENCY_ANALYSIS
              ? "[1/3] Finding the code that is used"
              : "[2/3] Compiling it to JavaScript");
      return TeaVMProgressFeedback.CONTINUE;
    }

    @Override
    public TeaVMProgressFeedback progressReached(int count) {
      return TeaVMProgressFeedback.CONTINUE;
    }
  }
}
