/** The last chapter. Each of its lessons has a package below this one. */
@NullMarked
package hitboxlab.lessons.further;

import org.jspecify.annotations.NullMarked;
