package cabinet.engine.wire;

import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** An activity's {@link Info} on the wire. Reading goes through the API, which checks each part. */
public final class InfoCodec {
  /** Each addition copies the info, so its lists must stay short. */
  private static final int MOST_ITEMS = 5000;

  private InfoCodec() {}

  public static void write(Info info, WireWriter out) {
    out.text(info.title()).text(info.id()).text(info.summary()).text(info.version());
    out.number(info.rulesVersion());
    out.flag(info.waitsForFirstMove()).flag(info.staysOpen()).flag(info.isEditor());
    out.number(info.options().size());
    for (Option option : info.options()) {
      write(option, out);
    }
    out.number(info.controls().size());
    for (Control control : info.controls()) {
      out.text(control.action()).text(control.label()).texts(control.keys());
      out.constant(control.trigger())
          .text(control.typed())
          .text(control.argument())
          .flag(control.isSetting());
      out.textMap(control.condition());
    }
    write(info.measures(), out);
    out.text(info.help()).number(info.modes().size());
    for (Info.Mode mode : info.modes()) {
      out.text(mode.name()).text(mode.summary()).text(mode.help()).flag(mode.isDaily());
      write(mode.measures(), out.textMap(mode.options()));
    }
  }

  private static void write(List<Info.Measure> measures, WireWriter out) {
    out.number(measures.size());
    for (Info.Measure measure : measures) {
      out.flag(measure.highestWins()).text(measure.fact());
    }
  }

  private static void write(Option option, WireWriter out) {
    out.text(option.name()).text(option.help()).text(option.defaultFor(Map.of()));
    out.constant(option.type());
    if (option.type() == Option.Type.NUMBER) {
      out.number(option.min()).number(option.max());
    } else if (option.type() == Option.Type.CHOICE) {
      out.texts(option.choices());
    } else if (option.type() == Option.Type.TEXT) {
      out.flag(option.isDate());
    } else if (option.type() == Option.Type.FLAG) {
      out.flag(option.isCorrection()).texts(option.implying());
    }
    out.flag(option.isPositional()).flag(option.isCosmetic()).number(option.otherDefaults().size());
    for (Option.OtherDefault other : option.otherDefaults()) {
      out.text(other.option()).text(other.value()).text(other.usual());
    }
  }

  public static Info read(WireReader in) throws IOException {
    try {
      Info info = Info.titled(in.text()).id(in.text()).summary(in.text()).version(in.text());
      info = info.rulesVersion(in.integer());
      info = in.flag() ? info.waitingForFirstMove() : info;
      info = in.flag() ? info.stayingOpen() : info;
      info = in.flag() ? info.editing() : info;
      for (long left = in.number(0, MOST_ITEMS); left > 0; left--) {
        info = info.option(option(in));
      }
      for (long left = in.number(0, MOST_ITEMS); left > 0; left--) {
        info = info.control(control(in));
      }
      for (long left = in.number(0, MOST_ITEMS); left > 0; left--) {
        info = in.flag() ? info.highest(in.text()) : info.lowest(in.text());
      }
      info = info.help(in.text());
      for (long left = in.number(0, MOST_ITEMS); left > 0; left--) {
        info = info.mode(mode(in, info.options().size()));
      }
      return info;
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw WireReader.malformed("a description in which " + e.getMessage());
    }
  }

  private static Info.Mode mode(WireReader in, int optionCount) throws IOException {
    Info.Mode mode = Info.Mode.of(in.text(), in.text()).help(in.text());
    mode = in.flag() ? mode.daily() : mode;
    for (long left = in.number(0, optionCount); left > 0; left--) {
      mode = mode.with(in.text(), in.text());
    }
    for (long left = in.number(0, MOST_ITEMS); left > 0; left--) {
      mode = in.flag() ? mode.highest(in.text()) : mode.lowest(in.text());
    }
    return mode;
  }

  private static Option option(WireReader in) throws IOException {
    String name = in.text();
    String help = in.text();
    String usual = in.text();
    Option option =
        switch (in.constant(Option.Type.values())) {
          case NUMBER ->
              Option.number(name, Integer.parseInt(usual), in.integer(), in.integer(), help);
          case CHOICE -> Option.choice(name, in.texts(), help);
          case FLAG ->
              (in.flag() ? Option.correction(name, help) : Option.flag(name, help))
                  .impliedBy(in.texts().toArray(new String[0]));
          case TEXT -> in.flag() ? Option.date(name, help) : Option.text(name, usual, help);
          case FILE -> Option.file(name, help);
          case PERSON -> Option.person(name, help);
        };
    option = in.flag() ? option.positional() : option;
    option = in.flag() ? option.cosmetic() : option;
    for (long left = in.number(0, MOST_ITEMS); left > 0; left--) {
      option = option.defaultWhen(in.text(), in.text(), in.text());
    }
    return option;
  }

  private static Control control(WireReader in) throws IOException {
    Control plain = Control.of(in.text(), in.text(), in.texts().toArray(new String[0]));
    Control control =
        switch (in.constant(Control.Trigger.values())) {
          case PRESS -> plain;
          case ONCE -> plain.once();
          case REPEAT -> plain.repeating();
          case HOLD -> plain.held();
          case POINTER -> plain.followingPointer();
        };
    control = control.typing(in.text()).taking(in.text());
    control = in.flag() ? control.setting() : control;
    for (Map.Entry<String, String> condition : in.textMap().entrySet()) {
      control = control.when(condition.getKey(), condition.getValue());
    }
    return control;
  }
}
