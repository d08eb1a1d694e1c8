/** The same tests with a third axis. z is height. */
@NullMarked
package hitboxlab.lessons.space;

import org.jspecify.annotations.NullMarked;
