/** Sprites: what hitbox a picture should get. */
@NullMarked
package hitboxlab.lessons.sprites;

import org.jspecify.annotations.NullMarked;
