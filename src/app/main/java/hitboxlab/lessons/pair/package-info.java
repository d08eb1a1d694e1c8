/** The scene that still lessons about two shapes share. They compose it; they do not extend it. */
@NullMarked
package hitboxlab.lessons.pair;

import org.jspecify.annotations.NullMarked;
