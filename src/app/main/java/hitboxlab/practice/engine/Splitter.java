package hitboxlab.practice.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a class file so that one of its static methods runs in pieces. */
final class Splitter extends ClassVisitor {
  private final String owner;
  private final String chosen;
  private final int length;
  private final List<byte[]> made = new ArrayList<>();

  private Splitter(ClassWriter out, String owner, String chosen, int length) {
    super(Opcodes.ASM9, out);
    this.owner = owner;
    this.chosen = chosen;
    this.length = length;
  }

  /** The class that the method becomes, and then the class that had it. */
  static List<byte[]> split(byte[] classFile, String chosen, int length) {
    ClassReader in = new ClassReader(classFile);
    ClassWriter out = new ClassWriter(in, 0);
    Splitter splitter = new Splitter(out, in.getClassName(), chosen, length);
    in.accept(splitter, ClassReader.SKIP_DEBUG);
    splitter.made.add(out.toByteArray());
    return splitter.made;
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String method,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] thrown) {
    MethodVisitor out = super.visitMethod(access, method, descriptor, signature, thrown);
    if (!method.equals(chosen)) {
      return out;
    }
    return new MethodNode(Opcodes.ASM9, access, method, descriptor, signature, thrown) {
      @Override
      public void visitEnd() {
        SplitMethod split = new SplitMethod(owner + "$" + method, this, length);
        split.writeCall(out);
        made.add(split.toClassFile());
      }
    };
  }
}
