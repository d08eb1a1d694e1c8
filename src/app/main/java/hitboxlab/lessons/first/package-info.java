/** First tests: points, circles, rectangles, and the virtual screen. */
@NullMarked
package hitboxlab.lessons.first;

import org.jspecify.annotations.NullMarked;
