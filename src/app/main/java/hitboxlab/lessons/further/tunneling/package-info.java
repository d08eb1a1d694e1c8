/** Too fast to hit: a shot that jumps a wall, and three ways to test it. */
@NullMarked
package hitboxlab.lessons.further.tunneling;

import org.jspecify.annotations.NullMarked;
