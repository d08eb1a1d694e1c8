/** Hit tests at work in small games. */
@NullMarked
package hitboxlab.lessons.games;

import org.jspecify.annotations.NullMarked;
