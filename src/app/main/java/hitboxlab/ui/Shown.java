package hitboxlab.ui;

import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Session;
import hitboxlab.text.Words;
import java.util.Optional;

/**
 * What every panel is given in one frame.
 *
 * @param session the lesson in use
 * @param frame what it shows, unless it failed
 * @param words its words in the chosen language
 */
record Shown(Session session, Optional<Frame> frame, Words words) {
  Optional<Outcome> outcome() {
    return frame.flatMap(Frame::outcome);
  }
}
