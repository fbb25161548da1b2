package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.host.live.Arcade;
import cabinet.host.live.Sitting;
import cabinet.host.lookup.Activities;
import cabinet.host.lookup.Renderers;
import cabinet.host.menu.MainMenu;
import cabinet.host.play.Opening;
import cabinet.host.play.Reloading;
import cabinet.host.play.Request;
import cabinet.host.process.Host;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** {@code cabinet} and {@code cabinet ID}. */
final class PlayCommand implements Sitting.Start {
  private final Request request;
  private final Opening.Saved saved;

  private PlayCommand(Request request, Opening.Saved saved) {
    this.request = request;
    this.saved = saved;
  }

  static void run(Host host, Arguments arguments, boolean named) {
    String word = named ? arguments.word(Command.PLAY) : arguments.word();
    OptionalLong seed = arguments.seed();
    Path recording = arguments.output(Flag.RECORD);
    if (word == null) {
      arguments.end();
      MainMenu.show(sitting(host, arguments), seed, recording);
      return;
    } else if (RunCommand.isRecording(word)) {
      throw new BadInput("to watch a recording, use: cabinet replay " + word);
    }
    Activity activity = Activities.named(host, word, named ? List.of() : Command.words());
    Map<String, String> options = arguments.options(activity.info());
    boolean afresh = arguments.has(Flag.NEW) || seed.isPresent() || !options.isEmpty();
    Opening.Saved saved =
        arguments.has(Flag.RESUME)
            ? Opening.Saved.RESUME
            : afresh ? Opening.Saved.IGNORE : Opening.Saved.OFFER;
    Request request = new Request(activity, options, seed, recording);
    sitting(host, arguments).play(new PlayCommand(request, saved), null);
  }

  static Sitting sitting(Host host, Arguments arguments) {
    Renderers renderers = new Renderers(host);
    String renderer = renderers.chosen(arguments.value(Flag.RENDERER));
    renderers.preload(renderer);
    return new Sitting(host, renderer, arguments.theme(host.settings().theme()));
  }

  @Override
  public void on(Arcade arcade) {
    arcade.push(Opening.screen(arcade, request, saved));
    Reloading.follow(arcade, request.activity());
  }
}
