package hitboxlab.picture;

import hitboxlab.text.Text;
import java.util.List;

/**
 * Curves on two axes, with a legend. It fills its view, or with {@link #in} a part of one. Its text
 * gets smaller where there is little room.
 *
 * @param curves up to four can be told apart without color, by their dashes and their symbols
 */
public record Plot(Scale across, Scale up, List<Curve> curves, List<Marker> markers)
    implements Mark {
  /** Points from left to right, in the units of the axes. There may be none yet. */
  public record Curve(Text name, Ink ink, List<Spot> points) {}

  /**
   * An upright line at a value.
   *
   * @param current whether it is the value in use, which is solid and has each curve's symbol on it
   */
  public record Marker(double at, Text label, Ink ink, boolean current) {
    public static Marker current(double at, Text label) {
      return new Marker(at, label, Ink.TEXT, true);
    }
  }

  @Override
  public void draw(Pen pen) {
    paint(pen, pen.window());
  }

  /** A plot is a measure, so it is hidden while a class predicts. */
  private void paint(Pen pen, Area room) {
    if (pen.shows(Ink.MEASURE, Look.LINE)) {
      new PlotPainter(this, pen, room).paint();
    }
  }

  /** The mark that draws it on a plate over an area. */
  public Mark in(Area area) {
    return pen -> {
      Area room = pen.screen().toReal(area);
      pen.figure(Path.box(room), Ink.PAPER, Look.FILLED);
      pen.figure(Path.box(room), Ink.GRID, Look.THIN);
      paint(pen, room);
    };
  }
}
