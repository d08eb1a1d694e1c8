/** Lessons on speed, pushing out, crowds, exact touching, and the sandbox. */
@NullMarked
package hitboxlab.lessons.further;

import org.jspecify.annotations.NullMarked;
