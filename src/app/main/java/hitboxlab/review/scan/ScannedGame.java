package hitboxlab.review.scan;

import hitboxlab.review.evaluate.CallFrame;
import hitboxlab.review.term.Operation;
import java.util.List;
import java.util.Map;

/**
 * What a scan found. Its terms are to be read through {@link CellFacts#expand}.
 *
 * @param calls for each comparison's very site object, the call in which it was made
 */
public record ScannedGame(
    List<Condition> conditions,
    List<Drawing> drawings,
    CellFacts facts,
    Map<Operation.Site, CallFrame> calls) {}
