/** After the hit: the push that ends an overlap, and what becomes of the velocity. */
@NullMarked
package hitboxlab.lessons.further.pushout;

import org.jspecify.annotations.NullMarked;
