package hitboxlab.practice.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method's local variables, kept as fields of {@code this} so that its pieces share them. */
final class Locals {
  /** In the order of their opcodes. */
  private static final List<Type> NUMBERS =
      List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE);

  private final String owner;
  private final Map<Integer, Type> parameters = new LinkedHashMap<>();
  private final Map<String, Type> fields = new HashMap<>();

  Locals(String owner, String descriptor) {
    this.owner = owner;
    int slot = 0;
    for (Type type : Type.getArgumentTypes(descriptor)) {
      parameters.put(slot, type.getSort() < Type.INT ? Type.INT_TYPE : type);
      slot += type.getSize();
    }
  }

  /** Writes the start of a constructor that has the method's parameters. */
  void takeParameters(MethodVisitor out) {
    parameters.forEach(
        (slot, type) -> {
          out.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot + 1);
          store(out, name(slot, type), type);
        });
  }

  void write(MethodVisitor out, VarInsnNode step) {
    boolean loads = step.getOpcode() < Opcodes.ISTORE;
    int kind = step.getOpcode() - (loads ? Opcodes.ILOAD : Opcodes.ISTORE);
    Type type = kind < NUMBERS.size() ? NUMBERS.get(kind) : parameters.get(step.var);
    if (type == null || (!loads && kind == NUMBERS.size())) {
      throw new IllegalArgumentException("an object is kept in a local variable");
    } else if (loads) {
      load(out, name(step.var, type), type);
    } else {
      store(out, name(step.var, type), type);
    }
  }

  void write(MethodVisitor out, IincInsnNode step) {
    write(out, new VarInsnNode(Opcodes.ILOAD, step.var));
    out.visitLdcInsn(step.incr);
    out.visitInsn(Opcodes.IADD);
    write(out, new VarInsnNode(Opcodes.ISTORE, step.var));
  }

  void load(MethodVisitor out, String name, Type type) {
    fields.put(name, type);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitFieldInsn(Opcodes.GETFIELD, owner, name, type.getDescriptor());
  }

  /** The value is already on the stack, and {@code this} has to go under it. */
  void store(MethodVisitor out, String name, Type type) {
    fields.put(name, type);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitInsn(type.getSize() == 2 ? Opcodes.DUP_X2 : Opcodes.DUP_X1);
    out.visitInsn(Opcodes.POP);
    out.visitFieldInsn(Opcodes.PUTFIELD, owner, name, type.getDescriptor());
  }

  /** Declares each field that was used. */
  void declare(ClassVisitor out) {
    fields.forEach((name, type) -> out.visitField(0, name, type.getDescriptor(), null, null));
  }

  /** One slot may hold numbers of different types at different times. */
  private static String name(int slot, Type type) {
    return "slot" + slot + "type" + type.getSort();
  }
}
