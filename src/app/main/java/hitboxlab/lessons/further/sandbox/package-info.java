/** Any two flat shapes, with a student's own numbers. */
@NullMarked
package hitboxlab.lessons.further.sandbox;

import org.jspecify.annotations.NullMarked;
