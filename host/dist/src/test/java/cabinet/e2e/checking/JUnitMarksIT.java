package cabinet.e2e.checking;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JUnit tests as marks, in the packaged product with the JUnit that it ships. */
class JUnitMarksIT {
  private static final Path EXAMPLES = Product.checkout().resolve("examples");

  @TempDir Path folder;

  @Test
  void theCmykModelEarnsEveryPointAndTheWrongAnswerDoesNot() {
    Path cmyk = EXAMPLES.resolve("cmyk");
    Product.Result result =
        new Product(folder)
            .run(
                "test",
                cmyk + "/tests/wrong/Cmyk.java",
                cmyk + "/tests",
                "--model",
                cmyk + "/Cmyk.java",
                "--timeout",
                "60000");

    assertThat(result.status()).as(result.err()).isEqualTo(1);
    assertThat(result.out())
        .contains("Case ink 0, black 30", "Read about Math.rint", "for 6 of 10 points");
  }

  @Test
  void aTestCanPlayTheGameAndReadItsScreenBesideAScript() throws IOException {
    Path tests = Files.createDirectory(folder.resolve("tests"));
    Files.writeString(tests.resolve("start.script"), "expect flags 0\n");
    Files.copy(EXAMPLES.resolve("minesweeper/Minesweeper.java"), tests.resolve("Minesweeper.java"));
    Files.writeString(
        tests.resolve("PlayTest.java"),
        """
        import cabinet.testkit.*; import cabinet.testkit.marks.*;
        import org.junit.jupiter.api.*;
        class PlayTest {
          Game game = Game.of(new Minesweeper()).option("size", 4).start();
          @Test @Points(2) void flag() { game.rightClick("Square", 2, 1).expectScreen("|>"); }
          @Test @Hidden void secret() { game.expect("flags 4711"); }
        }
        """);

    Product.Result result =
        new Product(folder).run("test", "tests/Minesweeper.java", "tests", "--timeout", "60000");

    assertThat(result.out())
        .as(result.err())
        .contains("PlayTest.flag  2/2", "for 3 of 4 points")
        .doesNotContain("4711");
  }
}
