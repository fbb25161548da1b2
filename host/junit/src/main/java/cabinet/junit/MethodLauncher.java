package cabinet.junit;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs one test method on the JUnit Platform. It takes a class and the method's name, and returns
 * the failures, each with the name of its case if the method has several. The caller is in another
 * class loader, so only the JDK's types pass between them.
 */
public final class MethodLauncher
    implements BiFunction<Class<?>, String, List<Map.Entry<String, Throwable>>> {
  /** Nothing is looked up on the class path, where a submission could add to it. */
  private final Launcher launcher =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableLauncherSessionListenerAutoRegistration(false)
              .enableLauncherDiscoveryListenerAutoRegistration(false)
              .enablePostDiscoveryFilterAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .addTestEngines(new JupiterTestEngine())
              .build());

  /** Runs an empty test, so that loading JUnit does not count towards a time limit. */
  public MethodLauncher() {
    run(WarmUp.class, "nothing");
  }

  @Override
  public List<Map.Entry<String, Throwable>> apply(Class<?> type, String name) {
    Cases cases = run(type, name);
    if (cases.failures.isEmpty() && !cases.anyPassed) {
      return List.of(Map.entry("", new AssertionError("the test was skipped: " + cases.skipped)));
    }
    return cases.failures;
  }

  private Cases run(Class<?> type, String name) {
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request().enableImplicitConfigurationParameters(false);
    for (Method method :
        ReflectionSupport.findMethods(
            type,
            each ->
                each.getName().equals(name) && AnnotationSupport.isAnnotated(each, Testable.class),
            HierarchyTraversalMode.TOP_DOWN)) {
      request.selectors(DiscoverySelectors.selectMethod(type, method));
    }
    Cases cases = new Cases();
    launcher.execute(request.build(), cases);
    return cases;
  }

  private static final class Cases implements TestExecutionListener {
    private final List<Map.Entry<String, Throwable>> failures = new ArrayList<>();
    private boolean anyPassed;
    private boolean several;
    private String skipped = "it has no cases";

    @Override
    public void dynamicTestRegistered(TestIdentifier test) {
      several = true;
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
      skipped = reason;
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      Throwable thrown = result.getThrowable().orElse(null);
      if (thrown == null) {
        anyPassed |= test.isTest();
      } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
        skipped = String.valueOf(thrown.getMessage());
      } else {
        failures.add(Map.entry(several && test.isTest() ? test.getDisplayName() : "", thrown));
      }
    }
  }

  static final class WarmUp {
    @Test
    void nothing() {}
  }
}
