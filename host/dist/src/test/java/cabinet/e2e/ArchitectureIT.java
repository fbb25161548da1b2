package cabinet.e2e;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Activity;
import cabinet.api.Session;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The layers and the activities' determinism, checked in the jars that are shipped. */
class ArchitectureIT {
  /** What would make a run depend on more than its options, seed, files and actions. */
  private static final Pattern OUTSIDE_WORLD =
      Pattern.compile(
          String.join(
              "|",
              "java\\.lang\\.System\\.(?!arraycopy).*",
              "java\\.lang\\.(Thread|Runtime|ProcessBuilder)\\..*",
              "java\\.lang\\.(Strict)?Math\\.random",
              "java\\.util\\.(Random|SplittableRandom|Timer|Date|UUID|Locale(?=\\.getDefault))\\..*",
              "java\\.util\\.concurrent\\.(ThreadLocalRandom|Executors|CompletableFuture)\\..*",
              "java\\.time\\..*\\.now",
              "java\\.io\\.(File|FileReader|FileWriter|File..?.putStream|RandomAccessFile)\\..*",
              "java\\.nio\\.file\\..*",
              "java\\.net\\..*",
              "java\\.awt\\.(?!image\\.).*",
              "javax\\.swing\\..*",
              ".*\\.parallel(Stream)?"));

  private static final List<String> DEVICES =
      List.of("cabinet.awt", "cabinet.console", "cabinet.javasound");

  static {
    // Reading the JDK's classes too would triple the time, and no rule looks inside them.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
  }

  private static final JavaClasses HOST = read(Product.folder().resolve("cabinet.jar"));

  private static JavaClasses read(Path jar) {
    try (JarFile file = new JarFile(jar.toFile())) {
      return new ClassFileImporter().importJar(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ModuleDescriptor moduleOf(Path jar) {
    return ModuleFinder.of(jar).findAll().iterator().next().descriptor();
  }

  static List<Path> plugins() throws IOException {
    try (Stream<Path> jars = Files.list(Product.folder().resolve("plugins"))) {
      return jars.sorted().toList();
    }
  }

  static List<Path> activities() throws IOException {
    return plugins().stream().filter(jar -> !DEVICES.contains(moduleOf(jar).name())).toList();
  }

  @Test
  void theApiNeedsOnlyJavaBase() {
    assertThat(moduleOf(Product.folder().resolve("lib/cabinet-api.jar")).requires())
        .filteredOn(it -> !it.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
        .extracting(ModuleDescriptor.Requires::name)
        .containsExactly("java.base");
  }

  @Test
  void arrowsPointOneWay() {
    onlyUses("cabinet.api..");
    onlyUses("cabinet.engine..", "cabinet.api..");
    onlyUses("cabinet.match..", "cabinet.engine..", "cabinet.api..");
    onlyUses("cabinet.ui..", "cabinet.match..", "cabinet.engine..", "cabinet.api..");
    onlyUses("cabinet.system..", "cabinet.match.profile..", "cabinet.engine..", "cabinet.api..");
    onlyUses(
        "cabinet.tools..",
        "cabinet.system..",
        "cabinet.match.profile..",
        "cabinet.engine..",
        "cabinet.api..");
    onlyUses(
        "cabinet.serve..",
        "cabinet.system..",
        "cabinet.ui..",
        "cabinet.match..",
        "cabinet.engine..",
        "cabinet.api..");
    onlyUses("cabinet.boot..");
    for (String module : List.of("engine", "match", "ui", "system", "tools", "serve", "host")) {
      slices().matching("cabinet." + module + ".(*)..").should().beFreeOfCycles().check(HOST);
    }
  }

  @Test
  void theWindowsLookCanRunInAPage() {
    noClasses()
        .that()
        .resideInAnyPackage("cabinet.awt.look", "cabinet.awt.paint")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax..", "cabinet.awt.raster", "cabinet.awt.window")
        .check(read(Product.folder().resolve("plugins/cabinet-awt.jar")));
  }

  @Test
  void onlyWorkersAndLoadersHoldAnActivity() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "cabinet.api..",
            "cabinet.engine.session",
            "cabinet.system.plugins",
            "cabinet.system.source",
            "cabinet.system.worker",
            "cabinet.host.cds")
        .and()
        .doNotHaveSimpleName(
            "Commands") // An author's own main has called into its activity already.
        .should()
        .callMethodWhere(
            target(owner(assignableTo(Activity.class).or(assignableTo(Session.class)))))
        .check(HOST);
  }

  @Test
  void matchesAndScreensAreHandedTheirClockAndTheirSurroundings() {
    noClasses()
        .that()
        .resideInAnyPackage("cabinet.match..", "cabinet.ui..", "cabinet.serve.shared..")
        .should()
        .accessTargetWhere(DescribedPredicate.describe("is outside", ArchitectureIT::isOutside))
        .check(HOST);
  }

  private static void onlyUses(String... layers) {
    classes()
        .that()
        .resideInAPackage(layers[0])
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(layers)
                .or(JavaClass.Predicates.resideOutsideOfPackages("cabinet..", "org.jline..")))
        .check(HOST);
  }

  @Test
  void theEngineHasNoThreadsAndTouchesNoFiles() {
    noClasses()
        .that()
        .resideInAPackage("cabinet.engine..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.lang\\.Thread|java\\.nio\\.file\\.Files|java\\.io\\.File.*")
        .check(HOST);
  }

  @ParameterizedTest
  @MethodSource("plugins")
  void aBundledPluginIsAModuleThatNeedsOnlyTheApi(Path jar) {
    ModuleDescriptor module = moduleOf(jar);
    assertThat(module.isAutomatic()).isFalse();
    assertThat(module.provides()).isNotEmpty();
    assertThat(module.requires())
        .extracting(ModuleDescriptor.Requires::name)
        .filteredOn(name -> name.startsWith("cabinet."))
        .containsExactly("cabinet.api");
  }

  @ParameterizedTest
  @MethodSource("activities")
  void anActivityIsDeterministic(Path jar) {
    JavaClasses activity = read(jar);
    noClasses()
        .should()
        .accessTargetWhere(DescribedPredicate.describe("is outside", ArchitectureIT::isOutside))
        .check(activity);
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .allowEmptyShould(true)
        .check(activity);
  }

  private static boolean isOutside(JavaAccess<?> access) {
    return OUTSIDE_WORLD
        .matcher(access.getTargetOwner().getName() + "." + access.getName())
        .matches();
  }
}
