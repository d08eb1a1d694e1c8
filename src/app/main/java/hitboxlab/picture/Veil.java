package hitboxlab.picture;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Draws marks without whatever would give the verdict away: hitboxes, measures, maps, hatching,
 * lamps, plots and tables. A mark's role tells which it is, so a lesson does nothing to take part.
 *
 * @param shrunk whether hitboxes differ from the shapes' full size; if not, they stay as outlines
 * @param relabelled whether all labels and dots go too, as others are put in their place
 */
public record Veil(List<Mark> marks, boolean shrunk, boolean relabelled) implements Mark {
  private static final Set<Ink> TELLTALE =
      EnumSet.of(Ink.MEASURE, Ink.LIMIT, Ink.HIT, Ink.REGION, Ink.FALSE_HIT, Ink.MISSED_HIT);

  @Override
  public void draw(Pen pen) {
    pen.veiled(this);
  }

  boolean hides(Mark mark) {
    return mark instanceof Mark.Ruler
        || mark instanceof Mark.Lamp
        || mark instanceof Mark.Hatch
        || mark instanceof Ledger
        || (mark instanceof Mark.Banner banner && TELLTALE.contains(banner.ink()))
        || (mark instanceof Mark.Dot dot && (relabelled || TELLTALE.contains(dot.ink())));
  }

  boolean hidesLabel(Ink ink) {
    return relabelled || TELLTALE.contains(ink);
  }

  /** How a figure looks behind the veil, if it shows at all. */
  Optional<Look> look(Ink ink, Look look) {
    boolean radius = relabelled && look == Look.THIN && (ink == Ink.A || ink == Ink.B);
    if (TELLTALE.contains(ink) || look == Look.HITBOX || look == Look.GUIDE || radius) {
      return Optional.empty();
    }
    if (look == Look.SOLID) {
      return shrunk ? Optional.empty() : Optional.of(Look.UNTESTED);
    }
    return Optional.of(look == Look.DASHED ? Look.UNTESTED : look);
  }
}
