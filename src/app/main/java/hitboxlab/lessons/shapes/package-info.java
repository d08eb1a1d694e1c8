/** Lessons on segments, polygons and rotated shapes. */
@NullMarked
package hitboxlab.lessons.shapes;

import org.jspecify.annotations.NullMarked;
