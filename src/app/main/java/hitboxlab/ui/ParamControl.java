package hitboxlab.ui;

import hitboxlab.lesson.Session;
import hitboxlab.param.ChoiceParam;
import hitboxlab.param.NumberParam;
import hitboxlab.param.Param;
import hitboxlab.param.SwitchParam;
import hitboxlab.param.Values;
import hitboxlab.text.Words;
import javafx.scene.Node;

/** The control for one parameter. Its id is {@code param-<key>}. */
interface ParamControl {
  Node node();

  void show(Values values);

  static ParamControl of(Param<?> param, Session session, Words words) {
    if (param instanceof NumberParam number) {
      return new NumberControl(number, session, words);
    }
    if (param instanceof ChoiceParam choice) {
      return new ChoiceControl(choice, session, words);
    }
    return new SwitchControl((SwitchParam) param, session, words);
  }
}
