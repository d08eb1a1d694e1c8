/** Makes the app that needs no Java installed. None of this is shipped. */
@NullMarked
package hitboxlab.dist;

import org.jspecify.annotations.NullMarked;
