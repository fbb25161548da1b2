package cabinet.system.plugins;

import java.io.IOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ResolutionException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.zip.ZipException;

/** Puts what went wrong with a plugin into plain words, which follow the name of its file. */
final class LoadErrors {
  private static final int LONGEST = 300;

  private LoadErrors() {}

  static String of(Throwable failure) {
    Throwable cause = failure;
    while (isWrapper(cause) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    String message = oneLine(cause);
    if (cause instanceof UnusablePlugin || cause instanceof PluginLoader.NewerJava) {
      return message;
    } else if (cause instanceof ZipException) {
      return "is a damaged jar (" + message + "). Copy or build it again.";
    } else if (cause instanceof IOException problem) {
      return unreadable(problem, message);
    } else if (cause instanceof LinkageError error) {
      return unlinked(error, message);
    } else if (cause instanceof InvalidModuleDescriptorException
        || cause instanceof ResolutionException
        || cause instanceof LayerInstantiationException) {
      return "is not a valid module: " + message;
    } else if (cause instanceof ServiceConfigurationError
        || cause instanceof ClassNotFoundException) {
      return "names a provider that cannot be created: " + message;
    } else if (cause instanceof NoSuchMethodException) {
      return "has a provider with no public constructor that takes no arguments: " + message;
    } else if (cause instanceof StackOverflowError) {
      return "overflowed the stack while it was loading";
    }
    return "failed while it was loading: "
        + cause.getClass().getSimpleName()
        + (message.isEmpty() ? "" : ": " + message);
  }

  private static boolean isWrapper(Throwable failure) {
    return failure instanceof ServiceConfigurationError
        || failure instanceof ExceptionInInitializerError
        || failure instanceof BootstrapMethodError;
  }

  private static String unreadable(IOException problem, String message) {
    if (problem instanceof NoSuchFileException) {
      return "does not exist, or is a link to nothing";
    } else if (problem instanceof AccessDeniedException) {
      return "cannot be read: permission denied";
    } else if (problem instanceof NotDirectoryException) {
      return "is not a folder";
    }
    return "cannot be read: " + message;
  }

  private static String unlinked(LinkageError error, String message) {
    String name = message.replace('/', '.');
    boolean missing = error instanceof NoClassDefFoundError;
    if (ExitTrap.caught(error)) {
      return "calls System.exit while it is loading";
    } else if ((missing || error instanceof NoSuchMethodError || error instanceof NoSuchFieldError)
        && name.contains("cabinet.api.")) {
      return "was built for a newer Cabinet API: this one has no " + name;
    } else if (missing) {
      return "needs the class "
          + name
          + ", which is missing. Put it in a folder together with its libraries.";
    }
    return "has a class that cannot be loaded: " + message;
  }

  /** A plugin's own exception may have any message, or fail to give one. */
  private static String oneLine(Throwable failure) {
    String message;
    try {
      message = Objects.requireNonNullElse(failure.getMessage(), "");
    } catch (RuntimeException | StackOverflowError e) {
      return "";
    }
    String line = message.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
  }
}
