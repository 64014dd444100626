package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hides what lies in a Secret in any state of an object, since a config or an edit may leave out the {@code kind}. */
final class SecretMask implements Mask {
    /** All else is hidden, since a misspelt or misplaced field is just what a review gets to see. */
    private static final Pattern HARMLESS = Pattern.compile("\\.(apiVersion|kind|type|immutable|metadata)"
            + "|\\.metadata\\.(name|generateName|namespace|uid|resourceVersion|generation|\\w+Timestamp|finalizers|ownerReferences)(\\W.*)?"
            + "|\\.metadata\\.(labels|annotations)(\\.[\\w-]+|\\[\"[^\"]*\"])?");

    private final Set<FieldPath> secrets = new HashSet<>();

    SecretMask(Target target, Topology topology, List<JsonNode> states) {
        if (SecretSigns.isSecretKind(target.kind())) {
            secrets.add(FieldPath.ROOT);
        } else {
            states.stream()
                    .filter(SecretMask::holdsSecret)
                    .forEach(state -> findSecrets(state, topology, FieldPath.ROOT));
        }
    }

    @Override
    public JsonNode over(FieldPath path, JsonNode value) {
        FieldPath ancestor = FieldPath.ROOT;
        FieldPath inSecret = secrets.contains(ancestor) ? FieldPath.ROOT : null;
        for (PathElement step : path.elements()) {
            ancestor = ancestor.child(step);
            inSecret = inSecret != null ? inSecret.child(step) : secrets.contains(ancestor) ? FieldPath.ROOT : null;
        }
        return masked(value, inSecret);
    }

    /** Hardly any object does, and this walk is far quicker than one that builds paths. */
    private static boolean holdsSecret(JsonNode value) {
        for (JsonNode part : value) {
            if (holdsSecret(part)) {
                return true;
            }
        }
        return SecretSigns.isSecret(value);
    }

    /** No path in a report leads into an item that has no identity. */
    private void findSecrets(JsonNode value, Topology topology, FieldPath path) {
        if (SecretSigns.isSecret(value)) {
            secrets.add(path);
        } else if (value.isArray()) {
            value.forEach(item -> topology.identityOf(item)
                    .ifPresent(step -> findSecrets(item, topology.below(step), path.child(step))));
        } else {
            JsonNodes.forEachEntry(value, (name, member) -> {
                PathElement step = new PathElement.Member(name);
                findSecrets(member, topology.below(step), path.child(step));
            });
        }
    }

    /** The path is that within a Secret, or null outside one. */
    private static JsonNode masked(JsonNode value, @Nullable FieldPath inSecret) {
        FieldPath path = inSecret == null && SecretSigns.isSecret(value) ? FieldPath.ROOT : inSecret;
        if (value.isObject()) {
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            JsonNodes.forEachEntry(
                    value, (name, member) -> copy.set(name, masked(member, path == null ? null : path.child(name))));
            return copy;
        }
        if (value.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(JsonNodes.values(value)
                            .map(item -> masked(item, path))
                            .toList());
        }
        return path == null || value.isMissingNode() || isHarmless(path, value)
                ? value
                : TextNode.valueOf(Secrets.HIDDEN);
    }

    /** kubectl and other tools keep a copy of the object in an annotation. */
    private static boolean isHarmless(FieldPath inSecret, JsonNode scalar) {
        return HARMLESS.matcher(inSecret.toString()).matches()
                && !inSecret.equals(Secrets.LAST_APPLIED)
                && !SecretSigns.hasData(scalar.asText())
                && !SecretSigns.isSecret(scalar);
    }
}
