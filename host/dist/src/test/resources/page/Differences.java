import cabinet.api.*;
import cabinet.api.scene.Canvas;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

/** Reports, as one fact each, the things that TeaVM alone would do differently from Java. */
public class Differences implements Activity {
  record Spot(int x, int y) {}

  record Mixed(String name, long big, double real, float small, boolean yes, char letter, Spot at) {}

  private static final double[] REALS = {
    0, -0.0, 0.1, 0.5, -0.5, 1.5, -2.5, 0.49999999999999994, 1e-3, 9.999e-4, 1e7, 9999999.5, 100,
    1.005, 2.675, 0.125, -1234567.891, 1e20, -1e30, 3e9, Double.MIN_VALUE, Double.MAX_VALUE,
    Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };
  private static final String[] TEXTS = {
    "", " ", "\t\n", " a\u00a0", "\u2003b\u001f", "a,b,,c,,", ",a", "one\r\ntwo\rthree\n\nfour\n",
    "Straße İ", "x  y\tz", "\ud83d\ude00é", "12", "-7", "+3", "1e3", "2.5f", "99999999999", "a.b|c"
  };

  @Override
  public Info info() {
    return Info.titled("Differences").control(Control.of("go", "Go", "space"));
  }

  @Override
  public Session start(Context context) {
    return new Session() {
      @Override
      public void on(Action action) {}

      @Override
      public void draw(Canvas canvas) {}

      @Override
      public void report(Facts facts) {
        Map<String, List<String>> all = new TreeMap<>();
        Notes notes = (name, value) -> all.computeIfAbsent(name, k -> new ArrayList<>()).add(of(value));
        arithmetic(notes);
        text(notes);
        patterns(notes);
        random(notes);
        collections(notes);
        all.forEach(facts::put);
      }
    };
  }

  interface Notes {
    void add(String name, Callable<Object> value);
  }

  private static String of(Callable<Object> value) {
    try {
      return String.valueOf(value.call());
    } catch (IndexOutOfBoundsException e) {
      return "out of bounds";
    } catch (IllegalFormatException e) {
      return "bad format";
    } catch (Exception e) {
      return e.getClass().getName();
    }
  }

  private static void arithmetic(Notes notes) {
    for (int n : new int[] {0, -1, 7, Integer.MIN_VALUE}) {
      notes.add("division", () -> Integer.MIN_VALUE / n + " " + -9 % n);
      notes.add("division", () -> Long.MIN_VALUE / n + " " + -9L % n);
      notes.add("floor-division", () -> Math.floorDiv(-9, n));
      notes.add("floor-division", () -> Math.floorMod(-9, n));
      notes.add("floor-division", () -> Math.floorDiv(-9L, (long) n));
      notes.add("floor-division", () -> Math.floorMod(-9L, (long) n));
      notes.add("floor-division", () -> Math.floorMod(-9L, n));
      notes.add("exact", () -> Math.multiplyExact(n, n) + " " + Math.addExact(n, -1));
      notes.add("bits", () -> Long.bitCount(n) + " " + Integer.toHexString(n) + " " + Long.toBinaryString(n) + Integer.toString(n, 7) + Long.rotateLeft(n, 5) + Long.numberOfTrailingZeros(n));
      notes.add("bounds", () -> new int[] {1, 2, 3}[n]);
      notes.add("bounds", () -> "abc".charAt(n));
      notes.add("bounds", () -> "abc".substring(n));
      notes.add("bounds", () -> new ArrayList<>(List.of(1, 2)).get(n));
      notes.add("bounds", () -> List.of(1, 2, 3).get(n));
    }
    for (double x : REALS) {
      notes.add("casts", () -> (int) x + " " + (long) x + " " + (short) x + " " + (int) (float) x + " " + (long) (float) x);
      notes.add("boxed-casts", () -> Double.valueOf(x).intValue() + " " + Double.valueOf(x).longValue() + " " + Float.valueOf((float) x).intValue());
      notes.add("rounding", () -> Math.round(x) + " " + Math.round((float) x) + " " + StrictMath.round(x) + " " + Math.rint(x) + " " + Math.ceil(x));
      notes.add("signs", () -> Math.signum(x) + " " + Math.max(x, 0) + " " + Math.min(x, -0.0) + " " + Math.abs(x) + " " + Double.compare(x, 0) + " " + x % 0.3);
      notes.add("angles", () -> Double.doubleToLongBits(Math.toRadians(x)) + " " + Double.doubleToLongBits(Math.toDegrees(x)));
      notes.add("double-text", () -> x + " " + Double.toString(x) + " " + List.of(x));
      for (String format : "%f|%.2f|%.0f|%10.3f|%-9.1f|%+.1f|%,.2f|%08.2f|%(.1f|%e|%.2E|%g|%s".split("\\|")) {
        notes.add("format", () -> Math.abs(x) > 1e25 ? "" : String.format(Locale.ROOT, format, x));
      }
    }
    Dice dice = new Dice(3);
    float sum = 0;
    for (int i = 0; i < 300; i++) {
      double x = (dice.nextInt(2_000_001) - 1_000_000) / 9973.0;
      long big = (long) (x * 1e15) * 31 + i;
      sum = sum * 0.9f + (float) x / 3 - 0.1f;
      float total = sum;
      notes.add("float", () -> Float.floatToIntBits(total) + " " + (double) total + " " + (long) (float) big + " " + (int) (float) (int) big);
      notes.add("float-text", () -> total + " " + Float.parseFloat("" + total));
      notes.add("double-text", () -> x + " " + (Double.parseDouble("" + x) == x) + " " + BigDecimal.valueOf(x).doubleValue());
      notes.add("strict-sin", () -> StrictMath.sin(x) + " " + StrictMath.cos(x));
      notes.add("strict-atan", () -> StrictMath.atan2(x, 3) + " " + StrictMath.atan(x));
      notes.add("strict-exp", () -> StrictMath.exp(x / 9));
      notes.add("strict-hypot", () -> StrictMath.hypot(x, 7.1));
      double turn = i * Math.PI / 12;
      notes.add("strict-sin", () -> StrictMath.sin(turn) + " " + StrictMath.cos(-turn) + " " + StrictMath.sin(x / 99) + " " + StrictMath.cos(x / 99));
      notes.add("strict-atan", () -> StrictMath.atan2(turn - 20, x) + " " + StrictMath.atan(x / 50));
      notes.add("grouping-of-doubles", () -> x * (turn * 0.7) + " " + (x + (turn + 0.7)) + " " + x * (turn / 0.7) + " " + (x + (turn - 0.7)) + " " + x / (turn * 0.7) + " " + (x - (turn - 0.7)) + " " + x * (turn % 0.7) + " " + (int) x * ((int) turn / 3));
      notes.add("sqrt", () -> Math.sqrt(x));
    }
  }

  private static void text(Notes notes) {
    for (String format : "%d|%5d|%-5d.|%05d|%,d|%+d|%x|%#X|%08x|%o|%s|%3$s %<s %1$s|%b|%%%n|%.1s|%f|%q".split("\\|")) {
      for (Object value : new Object[] {7, -1234567, 5_000_000_000L, (byte) -2, null, "text"}) {
        notes.add("format", () -> String.format(Locale.ROOT, format, value, 'c', true));
      }
    }
    for (String text : TEXTS) {
      notes.add("white-space", () -> text.isBlank() + text.strip() + "|" + text.trim() + "|" + text.indent(2) + text.lines().toList());
      notes.add("case", () -> text.toUpperCase(Locale.ROOT) + text.toLowerCase(Locale.ROOT) + text.compareToIgnoreCase("A") + text.equalsIgnoreCase("X  Y\tZ"));
      notes.add("characters", () -> text.codePoints().mapToObj(c -> "" + Character.isLetter(c) + Character.isWhitespace(c) + Character.isSpaceChar(c) + Character.getType(c) + Character.getNumericValue(c) + Character.toString(c)).toList());
      notes.add("parsing", () -> Integer.parseInt(text));
      notes.add("parsing", () -> Long.parseLong(text));
      notes.add("parsing", () -> Integer.parseUnsignedInt(text));
      notes.add("parsing", () -> Double.parseDouble(text));
      notes.add("bytes", () -> HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8)) + text.hashCode());
      notes.add("decoding", () -> TextFiles.decode(text.getBytes(StandardCharsets.ISO_8859_1)) + TextFiles.decode(text.getBytes(StandardCharsets.UTF_16)));
      notes.add("strings", () -> text.replace("", "-") + text.lastIndexOf("a", 2) + text.compareTo("a") + new StringBuilder(text).reverse() + text.contains("") + new StringJoiner(",", "[", "]").add(text).add("z"));
    }
    for (String date : List.of("2024-02-29", "2023-02-29", "2024-2-9", "0001-01-01")) {
      notes.add("dates", () -> LocalDate.parse(date).plusDays(400) + " " + LocalDate.parse(date).getDayOfWeek());
      notes.add("dates", () -> Instant.parse(date + "T23:04:05.120Z") + " " + Instant.parse(date + "T00:00:00Z").toEpochMilli());
    }
    notes.add("names", () -> Spot.class.getName() + " " + Spot.class.getSimpleName());
    notes.add("records", () -> new Mixed("a", -5_000_000_000L, 0.1, 0.1f, true, 'c', new Spot(1, 2)));
    notes.add("records", () -> new Mixed(null, -5_000_000_000L, 0.1, 0.1f, true, 'c', new Spot(1, 2)).hashCode());
    notes.add("records", () -> new Cell(3, 4).hashCode() + " " + List.of(1, "a").hashCode() + " " + Objects.hash(1, 2L) + " " + Set.of(1, 2).hashCode() + " " + Map.of(1, 2).hashCode());
  }

  private static void patterns(Notes notes) {
    String[] patterns = {
      ",", "", "\\s+", "\\h+", "[\\h,]", "[^\\h]+", "\\H", "\\v", "\\V+", "\\R", "\\Q\\h\\E", "\\\\h", "(?i)STRA", "\\p{L}+",
      "\\d++", "(?<=a)", "\\b", "(?m)^", "(?m)$", "[.|]", "(\\w)\\W(\\w)", "(?<n>[a-c]),", "a*?", ".", "\\p{Alpha}", "(.)\\1"
    };
    for (String regex : patterns) {
      for (String text : TEXTS) {
        // These two are listed in the manual: an empty match within a surrogate pair, or a CR LF.
        if ((text.contains("\ud83d") && "".matches(regex)) || (text.contains("\r\n") && regex.equals("(?m)$"))) {
          continue;
        }
        notes.add("split", () -> regex + List.of(text.split(regex)) + List.of(text.split(regex, -1)) + List.of(text.split(regex, 2)));
        notes.add("replace", () -> regex + text.replaceAll(regex, "<$0>") + text.matches(regex));
        notes.add("matcher", () -> regex + Pattern.compile(regex).matcher(text).results().map(MatchResult::start).toList() + Pattern.compile(regex).matcher(text).replaceAll(m -> "" + m.end()));
      }
    }
  }

  private static void random(Notes notes) {
    for (int bound : new int[] {1, 2, 6, 64, 1000, 1_500_000_000}) {
      Random random = new Random(42 + bound);
      for (int i = 0; i < 8; i++) {
        notes.add("random", () -> random.nextInt(bound) + " " + random.nextInt(-bound, bound) + " " + random.nextLong(bound) + " " + random.nextLong(-3, bound));
        notes.add("random", () -> random.nextBoolean() + " " + random.nextDouble() + " " + random.nextFloat() + " " + random.nextDouble(2, 5) + " " + random.nextLong());
      }
      notes.add("random-streams", () -> random.ints(5, 0, bound).boxed().toList());
      List<Integer> cards = IntStream.range(0, 20).boxed().collect(Collectors.toList());
      Collections.shuffle(cards, new Random(bound));
      notes.add("shuffle", () -> cards);
    }
  }

  private static void collections(Notes notes) {
    Dice dice = new Dice(11);
    for (int round = 0; round < 60; round++) {
      int kind = round % 4;
      Supplier<Object> keys =
          () -> {
            int n = dice.nextInt(200);
            return kind == 0 ? n * 4 : kind == 1 ? "k" + n : kind == 2 ? new Spot(n / 9, n % 9) : n * 0.37;
          };
      Map<Object, Integer> map = round % 3 == 0 ? new HashMap<>(round / 3) : new HashMap<>();
      Map<Object, Integer> linked = new LinkedHashMap<>(4, 0.75f, round % 2 == 0);
      for (int i = 0; i < round * 2; i++) {
        Object key = keys.get();
        int choice = dice.nextInt(8);
        for (Map<Object, Integer> each : List.of(map, linked)) {
          switch (choice) {
            case 0 -> each.remove(key);
            case 1 -> each.computeIfAbsent(key, k -> 1);
            case 2 -> each.merge(key, 1, Integer::sum);
            case 3 -> each.compute(key, (k, v) -> v == null ? 5 : null);
            case 4 -> each.putIfAbsent(key, 4);
            case 5 -> each.values().removeIf(v -> v == 5 && key.hashCode() % 5 == 0);
            default -> each.put(key, i);
          }
        }
      }
      List<Object> items = new ArrayList<>(linked.keySet());
      notes.add("hash-map", () -> map + " " + map.equals(linked));
      notes.add("map-copy", () -> new HashMap<>(linked));
      notes.add("linked-map", () -> linked + " " + new LinkedHashSet<>(items));
      notes.add("hash-set", () -> new HashSet<>(items) + " " + items.stream().collect(Collectors.toSet()));
      notes.add("to-map", () -> items.stream().collect(Collectors.toMap(k -> k, k -> 1)));
      notes.add("to-map", () -> items.stream().collect(Collectors.toMap(k -> k, k -> 1, Integer::sum)));
      notes.add("grouping", () -> items.stream().collect(Collectors.groupingBy(k -> k.hashCode() % 97, Collectors.counting())));
      notes.add("partitions", () -> items.stream().collect(Collectors.partitioningBy(k -> k.hashCode() % 2 == 0)));
      Comparator<Object> coarse = Comparator.comparingInt(k -> k.hashCode() % 3);
      notes.add("ties", () -> items.stream().sorted(coarse).toList() + " " + items.stream().max(coarse) + items.stream().min(coarse));
      notes.add("ties", () -> items.isEmpty() ? "" : Collections.max(items, coarse) + " " + Collections.min(items, coarse));
      notes.add("priority-queue", () -> {
        PriorityQueue<Object> queue = new PriorityQueue<>(coarse);
        items.forEach(queue::add);
        queue.remove(items.get(items.size() / 2));
        return Stream.generate(queue::poll).limit(queue.size()).toList();
      });
      notes.add("sums", () -> items.stream().mapToDouble(k -> k.hashCode() % 1000 / 7.0).sum() + " " + items.stream().mapToDouble(k -> k.hashCode() % 1000 / 7.0).average());
    }
    notes.add("failures", () -> { Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1, 2, 2)); map.keySet().forEach(k -> map.put(k + 9, 0)); return map; });
    notes.add("failures", () -> List.of(1).add(2));
    notes.add("failures", () -> (String) (Object) 1);
    notes.add("failures", () -> ((Object) null).hashCode());
  }
}
