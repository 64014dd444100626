package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** All of the API has a comment. An override has that of its origin, and a record's components that of the record. */
class JavadocTest {
    private final List<String> commented = new ArrayList<>();
    private final List<String> bare = new ArrayList<>();

    @Test
    void everyPublicElementHasAComment() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, null, null, files.getJavaFileObjectsFromPaths(Modules.apiSources()));
            for (CompilationUnitTree unit : task.parse()) {
                unit.getTypeDecls()
                        .forEach(type -> visit(new TreePath(new TreePath(unit), type), "", DocTrees.instance(task)));
            }
        }
        assertThat(commented).contains("FieldManager.apply", "Verb.APPLY", "Store.get");
        assertThat(bare).isEmpty();
    }

    private void visit(TreePath place, String prefix, DocTrees comments) {
        Tree tree = place.getLeaf();
        Tree.Kind holder = place.getParentPath().getLeaf().getKind();
        if (tree instanceof ClassTree type && isApi(type.getModifiers(), holder)) {
            note(prefix + type.getSimpleName(), comments.getDocComment(place));
            type.getMembers()
                    .forEach(member ->
                            visit(new TreePath(place, member), prefix + type.getSimpleName() + ".", comments));
        } else if (tree instanceof MethodTree method
                && isApi(method.getModifiers(), holder)
                && !method.getModifiers().toString().contains("@Override")) {
            note(prefix + method.getName(), comments.getDocComment(place));
        } else if (tree instanceof VariableTree field && isApi(field.getModifiers(), holder)) {
            note(prefix + field.getName(), comments.getDocComment(place));
        }
    }

    private void note(String name, String comment) {
        (comment == null ? bare : commented).add(name);
    }

    private static boolean isApi(ModifiersTree modifiers, Tree.Kind holder) {
        return modifiers.getFlags().contains(Modifier.PUBLIC)
                || (holder == Tree.Kind.INTERFACE && !modifiers.getFlags().contains(Modifier.PRIVATE));
    }
}
