package dev.fieldwise.manifests.internal.deployers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The {@code postBuild} of a Kustomization. */
final class FluxVariables {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{#?(\\w+)");

    private final Map<String, String> values = new HashMap<>();
    private final Set<String> fromSecrets = new HashSet<>();
    /** Those that a source after the last unread one has set. */
    private final Set<String> certain = new HashSet<>();

    private final List<String> unread = new ArrayList<>();
    private final List<Target> sources = new ArrayList<>();
    private final boolean isAlways;
    private final Surroundings cluster;

    /** What became of one object. */
    record Substituted(JsonNode value, Set<String> credentials, List<Diagnostic> diagnostics) {}

    FluxVariables(JsonNode postBuild, String namespace, Surroundings cluster) {
        this.cluster = cluster;
        isAlways = postBuild.path("substituteStrategy").asText().equals("Always");
        postBuild
                .path("substituteFrom")
                .forEach(source -> sources.add(new Target(
                        "v1",
                        source.path("kind").asText(),
                        namespace,
                        source.path("name").asText())));
        cluster.read(sources);
        for (int index = 0; index < sources.size(); index++) {
            add(
                    sources.get(index),
                    postBuild
                            .path("substituteFrom")
                            .path(index)
                            .path("optional")
                            .asBoolean());
        }
        JsonNodes.forEachEntry(postBuild.path("substitute"), (name, value) -> set(name, value.asText(), false));
    }

    private void add(Target source, boolean isOptional) {
        ClusterView.Lookup<JsonNode> found = cluster.find(source);
        if (found instanceof ClusterView.Unknown<?> unknown) {
            unread.add(source + " (" + unknown.reason() + ")");
            certain.clear();
        } else if (found.known().isEmpty() && !isOptional) {
            throw new BadInputException(
                    "Flux takes variables from the " + source + ", which is not there; it stops at that");
        }
        boolean isSecret = source.kind().equals("Secret");
        found.known().ifPresent(object -> {
            JsonNodes.forEachEntry(
                    object.path("data"),
                    (name, value) -> set(
                            name,
                            isSecret
                                    ? new String(Base64.getMimeDecoder().decode(value.asText()), UTF_8)
                                    : value.asText(),
                            isSecret));
            JsonNodes.forEachEntry(object.path("stringData"), (name, value) -> set(name, value.asText(), isSecret));
        });
    }

    private void set(String name, String value, boolean isSecret) {
        values.put(name, value.replace("\n", ""));
        certain.add(name);
        fromSecrets.remove(name);
        if (isSecret) {
            fromSecrets.add(name);
        }
    }

    /** Whether a manifest gives one of the sources other variables, which count only once it has been applied. */
    boolean areChangedBy(JsonNode manifest) {
        Target target = Target.of(manifest);
        return sources.contains(target)
                && !Sops.encrypts(manifest)
                && cluster.find(target)
                        .known()
                        .filter(live -> !live.path("data").equals(manifest.path("data")))
                        .isPresent();
    }

    /** Flux substitutes in the text of the YAML, so a value can become a number or a null. */
    Substituted in(JsonNode object) {
        String text = ManifestWriter.yaml(List.of(object));
        if (!text.contains("$") || (values.isEmpty() && unread.isEmpty() && !isAlways)) {
            return new Substituted(object, Set.of(), List.of());
        }
        List<String> unknown = REFERENCE
                .matcher(text.replace("$$", ""))
                .results()
                .map(match -> match.group(1))
                .filter(name -> !unread.isEmpty() && !certain.contains(name))
                .distinct()
                .toList();
        if (!unknown.isEmpty()) {
            return failed(
                    object,
                    Diagnostic.of(
                            Code.NOT_PREVIEWED,
                            String.join(", ", unknown) + " may come from the " + String.join(" or the ", unread)));
        }
        Set<String> credentials = new HashSet<>();
        Set<String> unset = new TreeSet<>();
        try {
            String substituted = new Substitution(
                            name -> Optional.ofNullable(values.get(name)),
                            (name, result) -> {
                                if (fromSecrets.contains(name) && !result.isEmpty()) {
                                    credentials.add(result);
                                }
                            },
                            unset::add)
                    .in(text);
            return new Substituted(
                    new ManifestReader(warning -> {}).values("", substituted).get(0),
                    credentials,
                    unset.isEmpty()
                            ? List.of()
                            : List.of(Diagnostic.of(
                                    Code.DEPENDS_ON_CLUSTER,
                                    "no source sets " + String.join(", ", unset)
                                            + ", so it is empty; kustomize-controller 1.9 and later refuse that")));
        } catch (IllegalArgumentException e) {
            return failed(
                    object,
                    Diagnostic.of(
                            Code.INVALID_OBJECT,
                            e instanceof ManifestException
                                    ? "with its variables substituted, it is no longer YAML"
                                    : String.valueOf(e.getMessage())));
        }
    }

    private static Substituted failed(JsonNode object, Diagnostic why) {
        return new Substituted(object, Set.of(), List.of(why));
    }
}
