package cabinet.web.jdk.java.util;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * {@code String.format}, always in the root locale. TeaVM's rounds differently, lacks conversions,
 * and brings a quarter of a megabyte of locale data.
 */
public final class TFormatter {
  private final Appendable out;

  public TFormatter() {
    out = new StringBuilder();
  }

  public TFormatter(Locale locale) {
    this();
  }

  public TFormatter(Appendable out) {
    this.out = out;
  }

  public TFormatter(Appendable out, Locale locale) {
    this(out);
  }

  public TFormatter format(Locale locale, String format, Object... arguments) {
    return format(format, arguments);
  }

  public TFormatter format(String format, Object... arguments) {
    StringBuilder text = new StringBuilder();
    int inTurn = 0;
    int index = -1;
    int done = 0;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', done)) {
      FormatSpecifier specifier = new FormatSpecifier(format, at);
      text.append(format, done, at);
      done = specifier.end();
      if (!specifier.takesArgument()) {
        text.append(specifier.apply(null));
        continue;
      } else if (!specifier.has('<')) {
        index = specifier.position() > 0 ? specifier.position() - 1 : inTurn++;
      }
      if (index < 0 || (arguments != null && index >= arguments.length)) {
        throw FormatSpecifier.refusal(format.substring(at, done) + " has no argument");
      }
      text.append(specifier.apply(arguments == null ? null : arguments[index]));
    }
    try {
      out.append(text.append(format, done, format.length()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  public @Nullable IOException ioException() {
    return null; // A failure has been thrown already.
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
