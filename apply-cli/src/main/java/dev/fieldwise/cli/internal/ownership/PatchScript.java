package dev.fieldwise.cli.internal.ownership;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.schema.Kind;
import java.util.ArrayList;
import java.util.List;

/** JSON Patches as commands for a POSIX shell. */
final class PatchScript {
    private PatchScript() {}

    /** Each patch is on kubectl's standard input, since an argument is too short for some. The first that fails ends the script. */
    static String of(List<ObjectPatch> patches, List<String> kubectlFlags) {
        StringBuilder script = new StringBuilder("set -e\n");
        for (ObjectPatch patch : patches) {
            Target target = patch.target();
            List<String> words = new ArrayList<>(kubectlFlags);
            if (!target.namespace().isEmpty()) {
                words.add("--namespace=" + target.namespace());
            }
            String version = target.apiVersion().substring(target.apiVersion().indexOf('/') + 1);
            words.addAll(List.of(
                    "--", target.kind() + "." + version + "." + Kind.groupOf(target.apiVersion()), target.name()));
            if (!patch.operations().isEmpty()) {
                script.append("kubectl patch --type=json --patch-file=/dev/stdin "
                        + words.stream().map(PatchScript::quoted).collect(joining(" ")) + " <<'END'\n"
                        + patch.operations() + "\nEND\n");
            }
        }
        return script.toString();
    }

    private static String quoted(String word) {
        return word.matches("[\\w=./:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
