package cabinet.e2e.serve;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.Product;
import cabinet.e2e.terminal.Pty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** OpenSSH's own client, in a pseudo-terminal. */
class OverSshIT {
  @TempDir static Path scratch;
  private static Served server;

  @BeforeAll
  static void start() throws IOException {
    Installed.require("ssh");
    server = new Served(scratch);
  }

  @AfterAll
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  private static ProcessBuilder ssh(String words) {
    List<String> command =
        new ArrayList<>(List.of("ssh", "-F", "none", "-p", "" + server.sshPort()));
    for (String option :
        List.of(
            "StrictHostKeyChecking=accept-new",
            "UserKnownHostsFile=" + scratch.resolve("known_hosts"),
            "IdentitiesOnly=yes",
            "IdentityFile=none",
            "IdentityAgent=none",
            "LogLevel=ERROR")) {
      command.addAll(List.of("-o", option));
    }
    command.addAll(List.of(words.replace("CODE", server.code()).split(" ", -1)));
    return new ProcessBuilder(command).directory(scratch.toFile());
  }

  private static void newKey(String name) {
    ProcessBuilder keygen = new ProcessBuilder("ssh-keygen", "-t", "ed25519", "-N", "", "-f", name);
    assertThat(server.product().run(keygen.directory(scratch.toFile()), "").status()).isZero();
  }

  @Test
  void aTerminalPlaysWithKeysMouseAndResizesAndIsPutBack() throws Exception {
    try (Pty pty = new Pty(ssh("-t CODE@127.0.0.1"))) {
      pty.click("Settings", 1);
      pty.await("Theme");
      pty.type("q");
      pty.resize(120, 40);
      pty.await("a wider screen", screen -> screen.indexOf("Type to search") > 100);
      pty.type("tetr\r");
      pty.click("Modern", 1);
      pty.await("Next level");
      pty.type("\003");
      assertThat(pty.awaitExit()).isZero();
      assertThat(pty.changedModes()).isEmpty();
      assertThat(pty.output()).containsPattern("To come back.*\\s+ssh -t -p \\d+ [a-z2-7]{26}@");
    }
  }

  @Test
  void aBrowserFacesATerminalAndBothComeBackAfterAKill() throws Exception {
    newKey("first");
    String command = "-t -i first CODE@127.0.0.1 dots-and-boxes --rows 1 --cols 1 --seconds 0";
    String link;
    try (Pty first = new Pty(ssh(command))) {
      first.await("Invite");
      first.type("p");
      first.await("Paused");
      first.type("j\r");
      Matcher shown = Pattern.compile("http://\\S+/[a-z2-7]{26}").matcher(first.await("To watch"));
      assertThat(shown.find()).as("a whole link at 80 columns").isTrue();
      link = shown.group();
      try (Wire second = new Wire(link, 'a')) {
        first.await("has joined");
        first.type("\r");
        second.await("▸ You").act("edge v0,1");
        server.awaitStored(":seat 2 edge v0,1");
        server.killAndRestart();
      }
    }
    try (Wire second = new Wire(link, 'a').await("(away)");
        Pty first = new Pty(ssh("-o StrictHostKeyChecking=yes " + command))) {
      first.await("▸ You");
      assertThat(second.await("is back").frame().corner()).matches("▸ Guest \\d+ · You");
    }
  }

  @Test
  void aKeyThatIsOnlyOfferedDoesNotSayWhoSomebodyIs() throws Exception {
    newKey("proved");
    try (Pty owner = new Pty(ssh("-t -i proved CODE@127.0.0.1 snake"))) {
      owner.await("Score");
      Files.copy(scratch.resolve("proved.pub"), scratch.resolve("public-half.pub"));
      try (Pty other = new Pty(ssh("-t -i public-half.pub CODE@127.0.0.1"))) {
        other.await("Type to search");
        assertThat(other.output()).contains("To come back");
      }
      owner.type("p");
      owner.await("Paused");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -tt aaaaaaaaaaaaaaaaaaaaaaaaaa@127.0.0.1       | Permission denied
          CODE@127.0.0.1                                 | Use ssh -t
          -tt CODE@127.0.0.1 sh -c id                    | unknown activity 'sh'
          -tt CODE@127.0.0.1 ./Game.java                 | unknown activity './Game.java'
          -tt CODE@127.0.0.1 tetris --plugins .          | unknown option '--plugins'
          -tt CODE@127.0.0.1 tetris --record out         | unknown option '--record'
          -tt CODE@127.0.0.1 tetris --help               | --rules classic
          -tt CODE@127.0.0.1 tetris --daily --seed 3     | does not go with --seed
          -tt CODE@127.0.0.1 sokoban --levels ./levels   | not a plain name
          -s CODE@127.0.0.1 sftp                         | subsystem request failed
          -W 127.0.0.1:PORT CODE@127.0.0.1               | forwarding failed
          -N -o ExitOnForwardFailure=yes -R 0:127.0.0.1:PORT CODE@127.0.0.1 | forwarding failed
          """)
  void nothingButGamesIsOnOffer(String words, String message) {
    Product.Result result =
        server.product().run(ssh(words.replace("PORT", "" + server.port())), "");
    assertThat(result.status()).isNotZero();
    assertThat(result.err()).contains(message);
  }

  @Test
  void stoppingTheServerPutsTerminalsBack() throws Exception {
    try (Pty pty = new Pty(ssh("-t CODE@127.0.0.1 snake"))) {
      pty.await("Score");
      server.stop();
      pty.awaitExit();
      assertThat(pty.changedModes()).isEmpty();
      assertThat(pty.output()).contains("The server has stopped");
    } finally {
      server.killAndRestart();
    }
  }
}
