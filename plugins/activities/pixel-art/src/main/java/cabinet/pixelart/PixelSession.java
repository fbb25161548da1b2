package cabinet.pixelart;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.abilities.Copyable;
import cabinet.api.scene.Canvas;
import cabinet.pixelart.files.Bundled;
import cabinet.pixelart.files.Library;
import cabinet.pixelart.files.Name;
import cabinet.pixelart.files.PngExport;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import cabinet.pixelart.picture.Sheet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One sitting of the editor: its files and its questions. The {@link Easel} does the painting. */
final class PixelSession implements Copyable {
  static final String NO_PICTURE = "There is no picture yet: enter a name, or make a new one.";

  private static final String UNTITLED = "untitled";

  private final Context context;
  private final Library library;
  private final Sheet sheet;
  private final Easel easel;

  /** The name of its files, which is empty until it has been opened or saved. */
  private String name = "";

  private @Nullable Question question;
  private int galleryPage;

  PixelSession(Context context) {
    this.context = context;
    library =
        new Library(
            context, context.text("palette"), context.flag("more-formats"), context::announce);
    sheet = new Sheet(context.number("size"), context.number("x"), context.number("y"));
    easel = new Easel(context, library.blank());
    if (!context.text("name").isEmpty()) {
      open(context.text("name"));
    }
  }

  private PixelSession(PixelSession other) {
    context = other.context;
    library = other.library;
    sheet = other.sheet;
    easel = other.easel.copy();
    name = other.name;
    question = other.question;
    galleryPage = other.galleryPage;
  }

  @Override
  public Copyable copy() {
    return new PixelSession(this);
  }

  @Override
  public void on(Action action) {
    switch (action.name()) {
      case "ask" -> ask(Arguments.choice(action, Question.values()));
      case "cancel" -> question = null;
      case "enter" -> answer(action.text());
      case "save" -> save(Arguments.file(action));
      case "save-now" -> saveNow();
      case "export" -> export(Arguments.file(action));
      case "sprite" -> sprite(Arguments.file(action));
      case "more" -> galleryPage++;
      case "swatch", "recolour" -> takeSwatch(action);
      default -> {
        if (easel.on(action)) {
          context.markUndo();
          question = null;
        }
      }
    }
  }

  private void ask(Question asked) {
    if (easel.isBare() && asked != Question.NEW && asked != Question.OPEN) {
      context.announce(NO_PICTURE);
      return;
    }
    // The question is the undo point, and not its answer, or undo would ask it again.
    if (asked.edits() && !easel.isBare()) {
      context.markUndo();
    }
    question = asked;
    galleryPage = 0;
  }

  private void answer(String typed) {
    Question asked = question == null ? Question.OPEN : question;
    String text = typed.isEmpty() ? asked.usual(nameOrUntitled()) : typed;
    if (text.isEmpty()) {
      question = null;
      if (easel.isBare()) {
        context.announce("Enter a name, such as " + String.join(", ", Bundled.NAMES) + ".");
      }
    } else if (!asked.edits()) {
      on(Action.of(asked.word() + " " + text));
    } else {
      boolean unasked = question == null && !easel.isBare();
      try {
        edit(asked, text);
        question = null;
        if (unasked) {
          context.markUndo();
        }
      } catch (BadInput wrong) {
        context.announce(String.valueOf(wrong.getMessage()));
      }
    }
  }

  private void edit(Question asked, String text) {
    switch (asked) {
      case NEW -> create(Arguments.size(Action.of("new " + rowsAndColumns(text))));
      case RESIZE -> easel.on(Action.of("resize " + rowsAndColumns(text)));
      case COLOUR -> colour(text);
      default -> open(Name.unquoted(text));
    }
  }

  /** People write a size as 16,24 or 16x24 or 16 24, and a square one as 16. */
  private static String rowsAndColumns(String text) {
    String size = text.replaceFirst("(?<=\\d)(\\s*[xX×]\\s*|\\s+)(?=\\d)", ",");
    return size.matches("\\d+") ? size + "," + size : size;
  }

  private void create(Cell size) {
    Palette palette = easel.picture().palette();
    Picture bare =
        new Picture(Grid.NONE, palette.entries().isEmpty() ? Bundled.starter() : palette);
    easel.replace(bare.resized(size.row(), size.col()));
    easel.showGrid();
    name = "";
  }

  /** Answers the colour question from the chart, and asks it first if a script has not. */
  private void takeSwatch(Action action) {
    Ink ink = ColourChart.at(action);
    if (question != Question.COLOUR) {
      ask(Question.COLOUR);
    }
    if (easel.isBare()) {
      return;
    }
    Optional<Palette.Entry> entry =
        action.is("recolour")
            ? easel.brush()
            : easel.picture().palette().entries().stream()
                .filter(known -> known.ink().rgb() == ink.rgb())
                .findFirst();
    answer(entry.map(known -> known.text() + ":").orElse("") + ink.name());
  }

  /** Takes a line of a palette, which changes a code, or a colour alone, which adds one. */
  private void colour(String text) {
    int first = text.codePointAt(0);
    String rest = text.substring(Character.charCount(first)).strip();
    boolean coded = rest.startsWith(":");
    int code = coded ? first : easel.picture().palette().freeCode();
    easel.on(
        Action.of("colour " + Character.toString(code) + " " + (coded ? rest.substring(1) : text)));
    easel.choose(code);
  }

  private void open(String given) {
    easel.replace(library.open(given));
    name = Name.of(given).stem();
    context.markSaved(easel.picture());
    if (!Bundled.NAMES.contains(given)) {
      Recents.add(context, Name.isPng(given) ? given : name, easel.picture());
    }
  }

  private void saveNow() {
    if (name.isEmpty()) {
      ask(Question.SAVE);
    } else {
      save(name);
    }
  }

  private void save(String given) {
    Name files = Name.of(given);
    if (write(() -> Library.files(files, easel.picture()))) {
      name = files.stem();
      context.markSaved(easel.picture());
      Recents.add(context, name, easel.picture());
      context.announce("Saved " + files.pattern() + " and " + files.palette() + ".");
    }
  }

  private void export(String given) {
    String file = Name.png(given);
    if (write(() -> Map.of(file, PngExport.write(easel.picture(), sheet)))) {
      Grid grid = easel.picture().grid();
      context.announce(
          "Exported " + file + ", " + sheet.width(grid) + " x " + sheet.height(grid) + " pixels.");
    }
  }

  private void sprite(String given) {
    String file = Name.png(given);
    if (write(() -> Map.of(file, PngExport.sprite(easel.picture())))) {
      Grid grid = easel.picture().grid();
      context.announce("Wrote " + file + ", " + grid.width() + " x " + grid.height() + " pixels.");
    }
  }

  private String nameOrUntitled() {
    return name.isEmpty() ? UNTITLED : name;
  }

  private boolean write(Supplier<Map<String, byte[]>> files) {
    if (easel.isBare()) {
      context.announce(NO_PICTURE);
      return false;
    }
    context.write(files.get());
    question = null;
    return true;
  }

  @Override
  public void draw(Canvas canvas) {
    String author = context.text("author");
    canvas.title(author.isEmpty() ? "Pixel art" : "Pixel art by " + author);
    if (question == Question.OPEN || (question == null && easel.isBare())) {
      new GalleryView(Recents.of(context), galleryPage).ask(canvas, !easel.isBare());
    } else if (easel.isBare()) {
      new GalleryView(Recents.of(context), 0).draw(canvas, false);
    } else {
      if (question == Question.COLOUR) {
        ColourChart.draw(canvas);
      } else {
        new SheetView(easel, sheet, context.flag("true-size")).draw(canvas, question == null);
      }
      Grid grid = easel.picture().grid();
      String unsaved = context.isSaved(easel.picture()) ? "" : "unsaved: ";
      canvas.status(
          unsaved
              + Name.of(nameOrUntitled()).title()
              + ", "
              + grid.height()
              + " x "
              + grid.width());
    }
    if (question != null && question != Question.OPEN) {
      PanelView.drawQuestion(canvas, easel, question, nameOrUntitled());
    } else if (question == null && !easel.isBare()) {
      PanelView.drawTools(canvas, easel);
    }
  }

  @Override
  public void report(Facts facts) {
    Map<String, @Nullable String> palette = new LinkedHashMap<>();
    for (Palette.Entry entry : easel.picture().palette().entries()) {
      palette.put(entry.text(), entry.ink().hex());
    }
    facts.put("pattern", easel.picture().pattern());
    facts.put("palette", palette);
  }
}
