/** Ten thousand at once: a swarm, and the broad phases that find its hits. */
@NullMarked
package hitboxlab.lessons.further.crowd;

import org.jspecify.annotations.NullMarked;
