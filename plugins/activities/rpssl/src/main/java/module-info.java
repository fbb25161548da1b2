import org.jspecify.annotations.NullMarked;

/** Rock-Paper-Scissors-Spock-Lizard, for two people or against the computer. */
@NullMarked
module cabinet.rpssl {
  requires cabinet.api;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.rpssl.Rpssl;
}
