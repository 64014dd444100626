package dev.fieldwise.manifests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a manifest, be it a broken one, from the other YAML and JSON of a repository. */
final class Likeness {
    private static final Pattern TYPE_KEY =
            Pattern.compile("(?im)(^[ \\t-]*|[{,]\\s*)[\"']?(apiVersion|kind)[\"']?\\s*:");
    private static final Pattern TOOL_GROUP = Pattern.compile(
            "skaffold|k3d\\.io|kind\\.x-k8s\\.io|(kubeadm|audit|.*\\.config)\\.k8s\\.io|eksctl\\.io|backstage\\.io");
    private static final Set<String> ENVELOPE = Set.of("apiversion", "kind", "metadata");
    private static final Set<String> CONTENT = Set.of("spec", "data", "stringdata", "items", "rules");
    private static final int LOOKED_AT = 1 << 20;

    private Likeness() {}

    /** One key is not enough: Helm values have a {@code kind}, and Grafana's files an {@code apiVersion}. */
    static boolean isOfManifest(JsonNode document) {
        if (document.isArray()) {
            return JsonNodes.values(document).anyMatch(item -> item.has("apiVersion") && item.has("kind"));
        }
        Target target = Target.of(document);
        if (TOOL_GROUP.matcher(Kind.groupOf(target.apiVersion())).matches()
                || (target.apiVersion().equals("v1") && target.kind().equals("Config"))) {
            return false;
        }
        List<String> keys = document.properties().stream()
                .map(member -> member.getKey().toLowerCase(Locale.ROOT))
                .toList();
        long ofEnvelope = keys.stream().filter(ENVELOPE::contains).count();
        return ofEnvelope > 1 || (ofEnvelope == 1 && keys.stream().anyMatch(CONTENT::contains));
    }

    /** For a file that does not parse, in whatever encoding. */
    static boolean isOfManifest(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return TYPE_KEY.matcher(new String(bytes.readNBytes(LOOKED_AT), ISO_8859_1).replaceAll("[^\\t-~]", ""))
                    .find();
        } catch (IOException e) {
            throw BadInputException.unreadable(file.toString(), e);
        }
    }
}
