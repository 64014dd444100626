package dev.fieldwise.cel.internal.rules;

import java.util.List;
import java.util.regex.Pattern;
import java.util.Set;

/** How the name of a property is spelled in CEL. */
final class Escapes {
    private static final Set<String> RESERVED = Set.of(
            "true", "false", "null", "in", "as", "break", "const", "continue", "else", "for", "function", "if",
            "import", "let", "loop", "package", "namespace", "return", "var", "void", "while");
    private static final Pattern SPELLABLE = Pattern.compile("[a-zA-Z_./-][\\w./-]*");

    private Escapes() {}

    /** The escaped name comes first. A name such as {@code a b} has no spelling. */
    static List<String> spellings(String property) {
        if (RESERVED.contains(property)) {
            return List.of("__" + property + "__", property);
        }
        if (!SPELLABLE.matcher(property).matches()) {
            return List.of();
        }
        return List.of(property.replace("__", "__underscores__")
                .replace(".", "__dot__")
                .replace("-", "__dash__")
                .replace("/", "__slash__"));
    }
}
