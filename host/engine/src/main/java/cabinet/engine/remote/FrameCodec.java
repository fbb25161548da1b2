package cabinet.engine.remote;

import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Card;
import cabinet.api.scene.Stage;
import cabinet.engine.wire.SceneReader;
import cabinet.engine.wire.SceneWriter;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a frame shows, on the wire. That is all of it but the effects and the announcements. */
final class FrameCodec {
  private FrameCodec() {}

  /** Reads one item of a list. */
  interface Item<T> {
    T read(WireReader in) throws IOException;
  }

  static void write(Frame frame, SceneWriter scenes, WireWriter out) {
    scenes.sceneInGeneration(frame.scene(), out.text(frame.title()));
    out.text(frame.corner()).text(frame.message()).text(frame.typed()).number(frame.cursor());
    out.number(Theme.all().indexOf(frame.theme())).flag(frame.isFullScreen());
    out.number(frame.countdown());
    SceneWriter.box(frame.view(), out);
    write(frame.focus(), out);
    write(frame.hover(), out);
    out.number(frame.hints().size());
    for (Hint hint : frame.hints()) {
      out.text(hint.keys()).text(hint.label()).text(hint.action());
    }
    scenes.buttons(frame.bannerButtons(), out);
    out.number(frame.results().size());
    frame.results().forEach(figure -> write(figure, out));
    out.number(frame.posters().size());
    frame.posters().forEach(poster -> write(poster, scenes, out));
    out.flag(frame.best().isPresent());
    frame.best().ifPresent(figure -> write(figure, out));
    out.flag(frame.menu().isPresent());
    frame.menu().ifPresent(menu -> write(menu, out));
    out.flag(frame.seekBar().isPresent());
    frame
        .seekBar()
        .ifPresent(bar -> out.decimal(bar.position()).text(bar.label()).text(bar.action()));
  }

  private static void write(Highlight highlight, WireWriter out) {
    out.flag(highlight.box() != null);
    if (highlight.box() != null) {
      SceneWriter.box(highlight.box(), out);
    }
    out.optionalText(highlight.action());
  }

  private static void write(Card.Figure figure, WireWriter out) {
    SceneWriter.colour(figure.colour(), out.text(figure.label()).text(figure.text()));
  }

  private static void write(Menu.Poster poster, SceneWriter scenes, WireWriter out) {
    Stage picture = poster.picture();
    out.flag(picture != null);
    if (picture != null) {
      scenes.stage(picture, out);
    }
    out.text(poster.badge()).decimal(poster.progress());
  }

  private static void write(Menu menu, WireWriter out) {
    out.constant(menu.place()).text(menu.title()).text(menu.text()).number(menu.rows().size());
    for (Menu.Row row : menu.rows()) {
      SceneWriter.colour(row.colour(), out.text(row.label()).text(row.value()));
      out.text(row.action());
    }
    out.number(menu.selected());
  }

  static Frame.Builder read(SceneReader scenes, WireReader in) throws IOException {
    Frame.Builder frame = Frame.of(in.text(), scenes.sceneInGeneration(in));
    frame.corner(in.text()).message(in.text()).typed(in.text(), in.integer());
    frame.theme(in.constant(Theme.all().toArray(new Theme[0]))).fullScreen(in.flag());
    frame.countdown(in.integer()).view(SceneReader.box(in));
    frame.focus(highlight(in)).hover(highlight(in));
    frame.hints(list(in, it -> new Hint(it.text(), it.text(), it.text())));
    frame.bannerButtons(scenes.buttons(in));
    frame.results(list(in, FrameCodec::figure));
    frame.posters(
        list(
            in,
            it -> new Menu.Poster(it.flag() ? scenes.stage(it) : null, it.text(), it.decimal())));
    if (in.flag()) {
      frame.best(figure(in));
    }
    if (in.flag()) {
      Menu.Place place = in.constant(Menu.Place.values());
      frame.menu(new Menu(place, in.text(), in.text(), list(in, FrameCodec::row), in.integer()));
    }
    return in.flag() ? frame.seekBar(new Frame.SeekBar(in.decimal(), in.text(), in.text())) : frame;
  }

  private static Highlight highlight(WireReader in) throws IOException {
    return new Highlight(in.flag() ? SceneReader.box(in) : null, in.optionalText());
  }

  private static Card.Figure figure(WireReader in) throws IOException {
    return new Card.Figure(in.text(), in.text(), SceneReader.colour(in));
  }

  private static Menu.Row row(WireReader in) throws IOException {
    return new Menu.Row(in.text(), in.text(), SceneReader.colour(in), in.text());
  }

  static <T> List<T> list(WireReader in, Item<T> item) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      items.add(item.read(in));
    }
    return items;
  }
}
