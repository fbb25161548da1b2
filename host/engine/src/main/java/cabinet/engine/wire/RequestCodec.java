package cabinet.engine.wire;

import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Request;
import cabinet.engine.run.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A {@link Request} on the wire, on its way from the host to a child. */
public final class RequestCodec {
  private enum Kind {
    DESCRIBE,
    READ_DEMO,
    LIST_LEVELS,
    DRAW_LEVEL,
    START,
    APPLY,
    DRAW,
    REPORT,
    THINK,
    STOP_THINKING,
    STOP,
    UNLOAD
  }

  private RequestCodec() {}

  public static void write(Request<?> request, WireWriter out) {
    if (request instanceof Request.Apply apply) {
      out.constant(Kind.APPLY).number(apply.run()).number(apply.steps().size());
      for (Step step : apply.steps()) {
        out.constant(step.kind()).constant(step.origin()).text(step.action()).number(step.millis());
        out.number(step.seat());
      }
      out.number(apply.drawsFor().size());
      for (int seat : apply.drawsFor()) {
        out.number(seat);
      }
    } else if (request instanceof Request.Draw draw) {
      out.constant(Kind.DRAW).number(draw.run()).number(draw.seat());
    } else if (request instanceof Request.Report report) {
      out.constant(Kind.REPORT).number(report.run()).optionalText(report.message());
    } else if (request instanceof Request.Start start) {
      out.constant(Kind.START).number(start.run()).textMap(start.options()).number(start.seed());
      out.textMap(start.memory().values());
    } else if (request instanceof Request.Think think) {
      out.constant(Kind.THINK).number(think.run()).number(think.millis()).flag(think.untilDone());
    } else if (request instanceof Request.StopThinking stop) {
      out.constant(Kind.STOP_THINKING).number(stop.run());
    } else if (request instanceof Request.Stop stop) {
      out.constant(Kind.STOP).number(stop.run());
    } else if (request instanceof Request.Unload) {
      out.constant(Kind.UNLOAD);
    } else if (request instanceof Request.ListLevels list) {
      out.constant(Kind.LIST_LEVELS).textMap(list.options());
    } else if (request instanceof Request.DrawLevel level) {
      out.constant(Kind.DRAW_LEVEL).textMap(level.options()).number(level.number());
    } else {
      out.constant(request instanceof Request.ReadDemo ? Kind.READ_DEMO : Kind.DESCRIBE);
    }
  }

  public static Request<?> read(WireReader in) throws IOException {
    return switch (in.constant(Kind.values())) {
      case DESCRIBE -> new Request.Describe();
      case READ_DEMO -> new Request.ReadDemo();
      case LIST_LEVELS -> new Request.ListLevels(in.textMap());
      case DRAW_LEVEL -> new Request.DrawLevel(in.textMap(), in.integer());
      case START -> new Request.Start(in.number(), in.textMap(), in.number(), in.memory());
      case APPLY -> new Request.Apply(in.number(), steps(in), seats(in));
      case DRAW -> new Request.Draw(in.number(), in.integer());
      case REPORT -> new Request.Report(in.number(), in.optionalText());
      case THINK -> new Request.Think(in.number(), in.number(), in.flag());
      case STOP_THINKING -> new Request.StopThinking(in.number());
      case UNLOAD -> new Request.Unload();
      case STOP -> new Request.Stop(in.number());
    };
  }

  private static List<Step> steps(WireReader in) throws IOException {
    List<Step> steps = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      Step.Kind kind = in.constant(Step.Kind.values());
      steps.add(
          new Step(kind, in.constant(ActionOrigin.values()), in.text(), in.number(), in.integer()));
    }
    return steps;
  }

  private static List<Integer> seats(WireReader in) throws IOException {
    List<Integer> seats = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      seats.add(in.integer());
    }
    return seats;
  }
}
