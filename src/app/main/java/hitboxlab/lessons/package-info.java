/** The catalog of lessons. Each chapter has a package below this one. */
@NullMarked
package hitboxlab.lessons;

import org.jspecify.annotations.NullMarked;
