import org.jspecify.annotations.NullMarked;

/** Dots and Boxes, for two people or against the computer. */
@NullMarked
module cabinet.dots {
  requires cabinet.api;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.dots.DotsAndBoxes;
}
