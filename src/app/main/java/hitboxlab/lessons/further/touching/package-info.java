/** Does touching count? A floor of tiles, and a seam between decimals. */
@NullMarked
package hitboxlab.lessons.further.touching;

import org.jspecify.annotations.NullMarked;
