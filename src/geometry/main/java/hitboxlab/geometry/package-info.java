/**
 * Hit tests that are exact and can show their working. Start at {@link hitboxlab.geometry.HitTest}.
 * {@link hitboxlab.geometry.SeparatingAxes} pushes shapes out of each other, {@link
 * hitboxlab.geometry.Sweep} tests moving ones, and {@link hitboxlab.geometry.Edges} gives what the
 * tests find on their way.
 *
 * <p>x points right and y points down, as on a screen. For spheres and boxes that screen is the
 * floor, and z is the height above it. Only the names in a working depend on this.
 *
 * <p>There is no epsilon. A double stands for the decimal of at most 15 digits that rounds to it,
 * and otherwise for its binary value, so a rectangle from 0.1 that is 0.2 wide ends exactly at 0.3.
 * Every coordinate and size lies within ±1,000,000,000 and, unless it is zero, is no nearer to zero
 * than 1e-30.
 */
@NullMarked
package hitboxlab.geometry;

import org.jspecify.annotations.NullMarked;
