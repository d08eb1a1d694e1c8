package hitboxlab.practice.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Where a method may be cut: at a label, when nothing has to cross on the operand stack. */
final class Cuts {
  private Cuts() {}

  /** The code in pieces of at least some length. Each piece starts with a label. */
  static List<List<AbstractInsnNode>> pieces(InsnList code, int length) {
    code.insert(new LabelNode());
    BitSet tied = new BitSet();
    for (AbstractInsnNode step : code) {
      for (LabelNode target : targets(step)) {
        if (!hasEmptyStack(target)) {
          int from = code.indexOf(step);
          int to = code.indexOf(target);
          tied.set(Math.min(from, to) + 1, Math.max(from, to) + 1);
        }
      }
    }
    List<List<AbstractInsnNode>> pieces = new ArrayList<>();
    List<AbstractInsnNode> piece = new ArrayList<>();
    for (AbstractInsnNode step : code) {
      if (piece.size() >= length
          && step instanceof LabelNode label
          && hasEmptyStack(label)
          && !tied.get(code.indexOf(step))) {
        pieces.add(piece);
        piece = new ArrayList<>();
      }
      piece.add(step);
    }
    pieces.add(piece);
    return pieces;
  }

  /** The labels that a step may jump to. */
  static List<LabelNode> targets(AbstractInsnNode step) {
    if (step instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    if (step instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
    }
    if (step instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
    }
    return List.of();
  }

  /** A class file describes the stack at each place that is jumped to. */
  private static boolean hasEmptyStack(LabelNode label) {
    return label.getNext() instanceof FrameNode frame
        && (frame.stack == null || frame.stack.isEmpty());
  }
}
