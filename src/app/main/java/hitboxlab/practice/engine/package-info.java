/** Makes the JavaScript engine quick, by cutting its main loop into pieces that Java compiles. */
@NullMarked
package hitboxlab.practice.engine;

import org.jspecify.annotations.NullMarked;
