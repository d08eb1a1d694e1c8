/** Measures the geometry and the app beside other libraries, and holds them to their targets. */
@NullMarked
package hitboxlab.bench;

import org.jspecify.annotations.NullMarked;
