package hitboxlab.practice.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A long static method, rewritten as a class of short ones. An object of the class is one call.
 *
 * <p>A label that is reached from another piece is a <em>door</em>. Each piece is a method that
 * takes the number of one of its doors, runs until the code leaves it, and returns the door to go
 * on by. {@code run} hands each door to its piece, until there is a result.
 */
final class SplitMethod {
  private static final int DOOR_BITS = 16;
  private static final int FINISHED = -1;
  private static final String RESULT = "result";
  private static final String OBJECT = "java/lang/Object";

  private final String name;
  private final Type result;
  private final Type[] parameters;
  private final Locals locals;
  private final List<List<AbstractInsnNode>> pieces;
  private final Map<LabelNode, Integer> pieceOf = new HashMap<>();
  private final List<List<LabelNode>> doors = new ArrayList<>();

  /**
   * Plans the class.
   *
   * @param name the class's name, with slashes
   * @param length about how many steps go into each piece
   */
  SplitMethod(String name, MethodNode method, int length) {
    if (!method.tryCatchBlocks.isEmpty()) {
      throw new IllegalArgumentException("the method catches exceptions");
    }
    this.name = name;
    this.result = Type.getReturnType(method.desc);
    this.parameters = Type.getArgumentTypes(method.desc);
    this.locals = new Locals(name, method.desc);
    this.pieces = Cuts.pieces(method.instructions, length);
    for (List<AbstractInsnNode> piece : pieces) {
      for (AbstractInsnNode step : piece) {
        if (step instanceof LabelNode label) {
          pieceOf.put(label, doors.size());
        }
      }
      doors.add(new ArrayList<>(List.of((LabelNode) piece.get(0))));
    }
    for (int i = 0; i < pieces.size(); i++) {
      exits(i).forEach(this::door);
    }
  }

  /** Writes what is left of the method: it makes an object, and runs that. */
  void writeCall(MethodVisitor out) {
    out.visitTypeInsn(Opcodes.NEW, name);
    out.visitInsn(Opcodes.DUP);
    int slot = 0;
    for (Type type : parameters) {
      out.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      slot += type.getSize();
    }
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", constructor(), false);
    out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, name, "run", "()" + result, false);
    out.visitInsn(result.getOpcode(Opcodes.IRETURN));
    out.visitMaxs(slot + 2, slot);
  }

  byte[] toClassFile() {
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    out.visit(Opcodes.V17, Opcodes.ACC_FINAL, name, null, OBJECT, null);
    writeConstructor(out.visitMethod(0, "<init>", constructor(), null, null));
    writeRun(out.visitMethod(0, "run", "()" + result, null, null));
    for (int i = 0; i < pieces.size(); i++) {
      writePiece(out.visitMethod(0, "piece" + i, "(I)I", null, null), i);
    }
    locals.declare(out);
    return out.toByteArray();
  }

  private String constructor() {
    return Type.getMethodDescriptor(Type.VOID_TYPE, parameters);
  }

  private void writeConstructor(MethodVisitor out) {
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    locals.takeParameters(out);
    out.visitInsn(Opcodes.RETURN);
    out.visitMaxs(0, 0);
  }

  private void writeRun(MethodVisitor out) {
    Label again = new Label();
    Label finished = new Label();
    Label[] calls = Stream.generate(Label::new).limit(pieces.size()).toArray(Label[]::new);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitInsn(Opcodes.ICONST_0);
    out.visitLabel(again);
    out.visitInsn(Opcodes.DUP);
    out.visitLdcInsn(DOOR_BITS);
    out.visitInsn(Opcodes.ISHR);
    out.visitTableSwitchInsn(0, calls.length - 1, finished, calls);
    for (int i = 0; i < calls.length; i++) {
      out.visitLabel(calls[i]);
      out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, name, "piece" + i, "(I)I", false);
      out.visitVarInsn(Opcodes.ALOAD, 0);
      out.visitInsn(Opcodes.SWAP);
      out.visitJumpInsn(Opcodes.GOTO, again);
    }
    out.visitLabel(finished);
    if (result.getSize() > 0) {
      locals.load(out, RESULT, result);
    }
    out.visitInsn(result.getOpcode(Opcodes.IRETURN));
    out.visitMaxs(0, 0);
  }

  private void writePiece(MethodVisitor out, int index) {
    // Jumps that leave the piece go to a label at its end, which returns the door.
    Map<LabelNode, LabelNode> here = new HashMap<>();
    Stream.concat(pieces.get(index).stream(), exits(index).stream())
        .filter(LabelNode.class::isInstance)
        .forEach(label -> here.put((LabelNode) label, new LabelNode()));
    Label[] ways =
        doors.get(index).stream().map(here::get).map(LabelNode::getLabel).toArray(Label[]::new);
    int first = index << DOOR_BITS;
    out.visitVarInsn(Opcodes.ILOAD, 1);
    out.visitTableSwitchInsn(first, first + ways.length - 1, ways[0], ways);
    for (AbstractInsnNode step : pieces.get(index)) {
      write(out, step, here);
    }
    leave(out, (index + 1) << DOOR_BITS);
    for (LabelNode exit : exits(index)) {
      exit.clone(here).accept(out);
      leave(out, door(exit));
    }
    out.visitMaxs(0, 0);
  }

  private void write(MethodVisitor out, AbstractInsnNode step, Map<LabelNode, LabelNode> here) {
    if (step instanceof VarInsnNode variable) {
      locals.write(out, variable);
    } else if (step instanceof IincInsnNode increment) {
      locals.write(out, increment);
    } else if (step.getOpcode() == result.getOpcode(Opcodes.IRETURN)) {
      if (result.getSize() > 0) {
        locals.store(out, RESULT, result);
      }
      leave(out, FINISHED);
    } else if (!(step instanceof FrameNode)) {
      step.clone(here).accept(out);
    }
  }

  private static void leave(MethodVisitor out, int door) {
    out.visitLdcInsn(door);
    out.visitInsn(Opcodes.IRETURN);
  }

  /** The labels in other pieces that a piece jumps to. */
  private List<LabelNode> exits(int index) {
    return pieces.get(index).stream()
        .flatMap(step -> Cuts.targets(step).stream())
        .filter(label -> !Objects.equals(pieceOf.get(label), index))
        .distinct()
        .toList();
  }

  /** A door's number is that of its piece, and then its place among the piece's doors. */
  private int door(LabelNode label) {
    int piece = Objects.requireNonNull(pieceOf.get(label));
    if (!doors.get(piece).contains(label)) {
      doors.get(piece).add(label);
    }
    return piece << DOOR_BITS | doors.get(piece).indexOf(label);
  }
}
