package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.system.bytecode.Reach;
import cabinet.system.os.Failure;
import cabinet.system.plugins.Catalogue;
import cabinet.system.plugins.JarScan;
import cabinet.system.plugins.RendererEntry;
import cabinet.system.plugins.SpeakerEntry;
import cabinet.system.source.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@code cabinet trust}. */
final class TrustCommand {
  private TrustCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    String word = arguments.word(Command.TRUST);
    arguments.end();
    Path file = fileOf(wiring, word);
    if (file.startsWith(wiring.plugins().folders().get(0))) {
      if (arguments.has(Flag.UNDO)) {
        throw new BadInput(word + " is one of Cabinet's own plugins, which are always trusted");
      }
      wiring.streams().print(word + " is one of Cabinet's own plugins, which are always trusted.");
      return;
    }
    JarScan scan = JarScan.of(Catalogue.jarsOf(file));
    if (scan.digest().isEmpty()) {
      throw new BadInput(word + " is not a jar that can be read");
    }
    try {
      if (arguments.has(Flag.UNDO)) {
        wiring.trust().forget(scan.digest());
        wiring.streams().print(file + " is not trusted now.");
      } else {
        wiring.trust().decide(scan.digest(), word, true);
        String reaches =
            scan.reaches().isEmpty()
                ? ""
                : " It reaches for " + Reach.inWords(scan.reaches()) + ".";
        wiring.streams().print(file + " now plays with your rights, until it changes." + reaches);
      }
    } catch (IOException e) {
      throw new Failure(wiring.folders().trust() + " cannot be written: " + e.getMessage());
    }
  }

  private static Path fileOf(Wiring wiring, String word) {
    if (ActivityFinder.isPath(word)) {
      Path path = ActivityFinder.existing(word).toAbsolutePath().normalize();
      if (Sources.isAt(path)) {
        throw new BadInput(word + " is source code. Only a jar can be trusted: see 'cabinet pack'");
      }
      return path;
    }
    for (RendererEntry renderer : wiring.plugins().catalogue().renderers()) {
      if (renderer.id().equals(word) && !wiring.finder().installedIds().contains(word)) {
        return renderer.file();
      }
    }
    for (SpeakerEntry speaker : wiring.plugins().catalogue().speakers()) {
      if (speaker.id().equals(word) && !wiring.finder().installedIds().contains(word)) {
        return speaker.file();
      }
    }
    return wiring.finder().installed(word, List.of()).file();
  }
}
