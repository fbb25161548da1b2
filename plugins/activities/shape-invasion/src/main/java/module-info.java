import org.jspecify.annotations.NullMarked;

/** Shape Invasion: put five shapes in order before their twins land. */
@NullMarked
module cabinet.invasion {
  requires cabinet.api;
  requires static org.jspecify;

  provides cabinet.api.Activity with
      cabinet.invasion.ShapeInvasion;
}
