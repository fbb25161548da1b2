package cabinet.pixelart.picture;

import cabinet.api.BadInput;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Codes and their colours, in the order in which they were defined. */
public final class Palette {
  /** The most colours that one can have. */
  public static final int LIMIT = 4096;

  /** Has no colours. */
  public static final Palette EMPTY = new Builder().build();

  private static final char PRIVATE_USE = '\uE000';

  /**
   * One line of a palette.
   *
   * @param code the character that people write
   * @param square what stands for it in a {@link Grid}: the code itself, unless that takes two
   *     {@code char}s
   * @param ink its colour
   */
  public record Entry(int code, char square, Ink ink) {
    /** Returns the code as text. */
    public String text() {
      return Character.toString(code);
    }
  }

  private final Map<Integer, Entry> byCode;
  private final Map<Character, Entry> bySquare;
  private final List<Entry> entries;

  private Palette(Builder builder) {
    byCode = new HashMap<>(builder.byCode);
    bySquare = new HashMap<>(builder.bySquare);
    entries = List.copyOf(builder.byCode.values());
  }

  /** Returns the palette that gives some colours the generated codes, in order. */
  public static Palette of(String file, Collection<Ink> inks) {
    if (inks.size() > LIMIT) {
      throw tooManyIn(file);
    }
    Builder builder = new Builder();
    inks.forEach(builder::append);
    return builder.build();
  }

  /** Returns the exception for a file with more colours than the {@link #LIMIT}. */
  public static BadInput tooManyIn(String file) {
    return new BadInput(file + " has too many colours: a palette is limited to 4,096");
  }

  /** Returns its lines, in order. */
  public List<Entry> entries() {
    return entries;
  }

  /** Returns the line of a code. */
  public Optional<Entry> find(int code) {
    return Optional.ofNullable(byCode.get(code));
  }

  /** Returns the line that a square of a grid stands for; an empty square has none. */
  public Optional<Entry> at(char square) {
    return Optional.ofNullable(bySquare.get(square));
  }

  /** Returns the first of the generated codes that it lacks. */
  public int freeCode() {
    return Codes.generated().filter(code -> !byCode.containsKey(code)).findFirst().orElseThrow();
  }

  /** Returns it with a code defined or changed. */
  public Palette with(int code, Ink ink) {
    return toBuilder().put(code, ink).build();
  }

  /** Returns a builder that starts with these colours. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    entries.forEach(builder::put);
    return builder;
  }

  /** Returns a few words on its codes, for a message. */
  public String summary() {
    if (entries.isEmpty()) {
      return "it is empty";
    }
    String some = entries.stream().limit(12).map(Entry::text).collect(Collectors.joining(", "));
    return "it has "
        + some
        + (entries.size() > 12 ? " and " + (entries.size() - 12) + " more" : "");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Palette palette && entries.equals(palette.entries);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  /** Gathers colours. Each way of adding one throws {@link BadInput} past the {@link #LIMIT}. */
  public static final class Builder {
    private final Map<Integer, Entry> byCode = new LinkedHashMap<>();
    private final Map<Character, Entry> bySquare = new HashMap<>();
    private final Iterator<Integer> generated = Codes.generated().iterator();
    private char spare = PRIVATE_USE;

    /** Starts with no colours. */
    public Builder() {}

    /** Returns the colour that a code has so far. */
    public Optional<Ink> ink(int code) {
      return Optional.ofNullable(byCode.get(code)).map(Entry::ink);
    }

    /** Defines or changes a code. */
    public Builder put(int code, Ink ink) {
      Entry old = byCode.get(code);
      put(new Entry(code, old == null ? squareFor(code) : old.square(), ink));
      return this;
    }

    private void put(Entry entry) {
      if (byCode.size() == LIMIT && !byCode.containsKey(entry.code())) {
        throw new BadInput("a palette is limited to 4,096 colours");
      }
      byCode.put(entry.code(), entry);
      bySquare.put(entry.square(), entry);
    }

    /** Gives a colour the next generated code, and returns its square. */
    public char append(Ink ink) {
      int code = generated.next();
      put(code, ink);
      return (char) code;
    }

    /** Returns the palette. */
    public Palette build() {
      return new Palette(this);
    }

    private char squareFor(int code) {
      if (Character.isBmpCodePoint(code) && !bySquare.containsKey((char) code)) {
        return (char) code;
      }
      while (bySquare.containsKey(spare)) {
        spare++;
      }
      return spare;
    }
  }
}
