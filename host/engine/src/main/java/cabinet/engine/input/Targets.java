package cabinet.engine.input;

import cabinet.api.Direction;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The targets and buttons of one scene: which is under the pointer, and which is next to which. */
public final class Targets {
  private static final double TINY = 1e-6;

  private final List<Target> onStage = new ArrayList<>();
  private final List<Target> destinations = new ArrayList<>();
  private final List<Target> disabled = new ArrayList<>();
  private final List<Button> buttons = new ArrayList<>();

  /** Things that are dragged mostly lie in piles of unequal length, side by side. */
  private boolean inColumns;

  public Targets(Scene scene) {
    for (Node node : scene.stage().nodes()) {
      if (node instanceof Target target) {
        (target.isDestination() ? destinations : target.isDisabled() ? disabled : onStage)
            .add(target);
        inColumns |= target.isMovable();
      }
    }
    for (Card card : scene.panel()) {
      if (card instanceof Card.Buttons group) {
        buttons.addAll(group.buttons());
      }
    }
  }

  private Targets(List<Target> places) {
    onStage.addAll(places);
    inColumns = true;
  }

  /** Returns what can be pointed at while something is in hand: the destinations, and no more. */
  public Targets destinations() {
    return new Targets(destinations);
  }

  /** Returns the targets that can be clicked or picked up. */
  public List<Target> onStage() {
    return onStage;
  }

  public List<Button> buttons() {
    return buttons;
  }

  /**
   * Returns the spot with the largest overlap, then the nearest centre, then the one in front. Of
   * things to pick up, the one in front comes before the nearest. Testing only the centre of a
   * terminal's cell would miss thin targets.
   */
  public @Nullable Spot under(Box footprint) {
    Spot best = null;
    double most = 0;
    Point centre = footprint.centre();
    for (Target target : onStage) {
      double overlap = target.box().overlap(footprint) / (footprint.width() * footprint.height());
      if (overlap > TINY && overlap > most - TINY) {
        Spot spot = spotUnder(target, footprint);
        if (best == null
            || overlap > most + TINY
            || target.isMovable()
            || spot.distanceTo(centre) <= best.distanceTo(centre) + TINY) {
          best = spot;
          most = overlap;
        }
      }
    }
    return best;
  }

  /** Returns the spot of a disabled target, as {@link #under} does of the others. */
  @Nullable Spot disabledUnder(Box footprint) {
    return new Targets(disabled).under(footprint);
  }

  /** A cell that covers an end of a slider means that end, however many values it spans. */
  static Spot spotUnder(Target target, Box footprint) {
    Box box = target.box();
    double x = footprint.centre().x();
    if (target.kind() == Target.Kind.SLIDER && footprint.x() <= box.x() + TINY) {
      x = box.x();
    } else if (target.kind() == Target.Kind.SLIDER && footprint.right() >= box.right() - TINY) {
      x = box.right();
    }
    return Spot.nearest(target, new Point(x, footprint.centre().y()));
  }

  /** Returns the spot that an earlier scene's spot has become, or else the nearest to it. */
  @Nullable Spot successorOf(Spot old) {
    Spot best = null;
    boolean bestIsSame = false;
    for (Target target : onStage) {
      boolean same = target.label().equals(old.target().label());
      Spot spot = resting(Spot.nearest(target, old.centre()));
      if (same && target.action().equals(old.target().action()) && !old.isSlider()) {
        return Spot.clamped(target, old.row(), old.col());
      } else if (best == null
          || (same && !bestIsSame)
          || (same == bestIsSame
              && spot.distanceTo(old.centre()) < best.distanceTo(old.centre()))) {
        best = spot;
        bestIsSame = same;
      }
    }
    return best;
  }

  /** Returns where the focus starts. */
  public @Nullable Spot first() {
    return onStage.isEmpty() ? null : resting(new Spot(onStage.get(0), 0, 0));
  }

  /**
   * Returns the spot that an arrow key leads to. Up and down go to the very next row of centres,
   * and left and right keep to the row, so that every spot can be reached. Where things are
   * dragged, rows and columns change parts.
   *
   * @param column the x to stay near when going up or down
   */
  public Spot next(Spot from, Direction direction, double column) {
    Point here = from.centre();
    Point aim = direction.cols() == 0 && !inColumns ? new Point(column, here.y()) : here;
    Spot best = from;
    double least = Double.MAX_VALUE;
    for (Target target : onStage) {
      Spot near = Spot.nearest(target, aim);
      for (int step = 0; step < 2; step++) {
        int row = near.row() + step * direction.rows();
        Spot spot = Spot.clamped(target, row, near.col() + step * direction.cols());
        double across = spot.centre().x() - aim.x();
        double down = spot.centre().y() - aim.y();
        double ahead = across * direction.cols() + down * direction.rows();
        double cost =
            inColumns
                ? Math.abs(across) / TINY + Math.abs(down)
                : Math.abs(down) / TINY + Math.abs(across);
        if (ahead > TINY && cost < least) {
          best = spot;
          least = cost;
        }
      }
    }
    return direction.cols() != 0 && from.isSlider() && !best.target().equals(from.target())
        ? from
        : direction.cols() == 0 ? resting(best) : best;
  }

  /** The focus on a slider stands at its value. */
  private static Spot resting(Spot spot) {
    return spot.isSlider() ? Spot.clamped(spot.target(), 0, spot.target().value()) : spot;
  }
}
