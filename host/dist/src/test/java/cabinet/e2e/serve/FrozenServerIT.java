package cabinet.e2e.serve;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Frozen;
import cabinet.e2e.Product;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server's folder as release 1.1 left it, with one visitor who had shared a game. */
class FrozenServerIT {
  private static final String PERSONAL_CODE = "5cfpv6zzyoevjdhibdeuvootm5";
  private static final String SEAT_CODE = "ixc4q2pbucpaqbpqnqnrnumbme";

  @TempDir Path scratch;

  @Test
  void itsCodesGamesRecordsAndFilesAreAllThere() throws Exception {
    Frozen.copy("1.1/home/server", new Product(scratch).home().resolve("server"));
    try (Served server = new Served(scratch);
        Wire second = new Wire(server.url(SEAT_CODE), 'a').await("▸ Sample (away) · You");
        Wire first = new Wire(server.url(PERSONAL_CODE), 'b').await("▸ You")) {
      assertThat(Frozen.path("1.1/home/server/server.json")).content().contains(server.code());
      second.await("Sample is back");
      first.act("edge h0,1").await("already");

      // Both screens list the activities, so a click must wait until its own screen is there.
      first.press("q").choose("Records");
      first.await("the records", () -> !first.screen().contains("Your link"));
      first.choose("Tetris").await("1. Sample").press("esc esc").await("Your link");
      first.choose("Pixel Art").choose("New game").await("Enter a name");
      first.answer("mine").await("Pencil");
      assertThat(server.errors()).doesNotContain("aside");
    }
  }
}
