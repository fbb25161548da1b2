import org.jspecify.annotations.NullMarked;

/** A converter from CMYK percentages to RGB. */
@NullMarked
module cabinet.cmyk {
  requires cabinet.api;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.cmyk.Cmyk;
}
