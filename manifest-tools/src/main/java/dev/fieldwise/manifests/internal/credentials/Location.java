package dev.fieldwise.manifests.internal.credentials;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a document, which knows whether it holds a credential. It looks at every state of the document, such as old and
 * new, since an edit may leave out the very {@code kind} or {@code name} that tells.
 */
final class Location {
    /** What lies at a place. */
    enum Content {
        /** No credential itself, though there may be some inside. */
        ORDINARY,
        /** A credential by its name, or a map of them with their settings. */
        NAMED,
        /** Nothing but credentials, at any depth. */
        CREDENTIALS,
        /** Credentials as {@code key=value}. */
        LITERALS,
        /** All is hidden that is not known to be harmless, since a misplaced field is just what a review gets to see. */
        SECRET,
        /** What a Secret is made from. */
        TEMPLATE,
        SECRET_METADATA,
        SECRET_LABELS,
        /** Text that only speaks of credentials, or the names of fields. */
        PUBLIC
    }

    private static final Set<String> SECRET_SETTINGS = Set.of("apiVersion", "kind", "type", "immutable");
    private static final Set<String> TEMPLATE_SETTINGS = Set.of(
            "name",
            "namespace",
            "behavior",
            "env",
            "engineVersion",
            "mergePolicy",
            "disableNameSuffixHash",
            "op",
            "path");
    private static final Set<String> TEMPLATE_SOURCES = Set.of("files", "envs", "configMap", "secret");
    private static final Pattern STANDARD_METADATA = Pattern.compile("name|generateName|namespace|uid|resourceVersion"
            + "|generation|\\w+Timestamp|finalizers|ownerReferences|managedFields|disableNameSuffixHash|immutable");
    private static final Pattern FLAG = Pattern.compile("--?[\\w.-]+");

    private final Schemas schemas;
    private final String name;
    private final List<JsonNode> states;
    private final Content content;
    private final @Nullable Schema schema;

    /** That of the nearest object around, or of the one that a patch is for. It is empty if unknown. */
    private final String kind;

    private final Map<PathElement, Location> children = new HashMap<>();
    private final Map<List<String>, ItemIndex> itemsByKeyFields = new HashMap<>();

    private Location(
            Schemas schemas,
            String name,
            List<JsonNode> states,
            Content content,
            @Nullable Schema schema,
            String kind) {
        this.schemas = schemas;
        this.name = name;
        this.states = states;
        this.content = content;
        this.schema = schema == null ? null : schema.resolved();
        this.kind = kind;
    }

    static Location root(Schemas schemas, @Nullable Schema schema, List<JsonNode> states) {
        return new Location(schemas, "", List.of(), Content.ORDINARY, schema, "").seeing(states, true);
    }

    Content content() {
        return content;
    }

    /** Whether the keys here are those of a Secret, and not names of the user's choice. */
    boolean isInSecret() {
        return content != Content.ORDINARY && content != Content.NAMED && content != Content.PUBLIC;
    }

    /** Whether the schema has no room for such a member. */
    boolean refuses(String member) {
        return schema != null && !schema.properties().isEmpty() && schema.member(member) == null;
    }

    List<JsonNode> states() {
        return states;
    }

    /** This place, with one more state. */
    Location holding(JsonNode value) {
        return states.contains(value)
                ? this
                : seeing(Stream.concat(states.stream(), Stream.of(value)).toList(), false);
    }

    /** The root of a document that the string here holds. A patch has no kind of its own, and keeps that of its target. */
    Location embedding(JsonNode document) {
        return new Location(schemas, name, List.of(), content, name.equals("patch") ? schema : null, kind)
                .seeing(List.of(document), !name.equals("patch") || kind.isEmpty());
    }

    /** One step along a path. It is remembered, since the paths of a report share their steps. */
    Location child(PathElement step) {
        return children.computeIfAbsent(
                step,
                unused -> step instanceof PathElement.Member member ? member(member.name()) : item(itemsAt(step)));
    }

    /** An item of the list here. A flag before it names it, as in {@code [--password, x]}. */
    Location item(JsonNode item, JsonNode previous) {
        String flag = previous.asText("");
        return content == Content.ORDINARY
                        && flag.startsWith("-")
                        && !item.asText().startsWith("-")
                        && FLAG.matcher(flag).matches()
                ? member(flag)
                : item(List.of(item));
    }

    Location member(String member) {
        List<JsonNode> values = new ArrayList<>(states.size());
        for (JsonNode state : states) {
            if (state.has(member)) {
                values.add(state.get(member));
            }
        }
        if (content == Content.ORDINARY && member.equals("patch")) {
            return patchFor(firstText("/target/kind")).seeing(values, false);
        }
        if (content == Content.ORDINARY && member.equals("value")) {
            for (JsonNode state : states) {
                String pointer = state.path("path").asText("");
                Location patched = pointer.startsWith("/") ? follow(JsonPointer.compile(pointer)) : this;
                if (patched.content != Content.ORDINARY || (patched != this && states.size() == 1)) {
                    return patched.seeing(values, false);
                }
            }
        }
        Schema below = schema == null ? null : schema.member(member);
        return new Location(schemas, member, List.of(), contentOf(member, below, values), below, kind)
                .seeing(values, false);
    }

    private Location item(List<JsonNode> values) {
        // The operations of a JSON Patch start from the root of its target.
        Schema below = schema == null || name.equals("patch") ? schema : schema.items();
        Content inside = content == Content.SECRET_LABELS || isPassword(below) ? Content.CREDENTIALS : content;
        return new Location(schemas, name, List.of(), inside, below, kind).seeing(values, false);
    }

    /** This place, once the values here have told what they are: a Secret, or an object with a schema of its own. */
    private Location seeing(List<JsonNode> values, boolean isDocument) {
        Location seen = new Location(schemas, name, values, content, schema, kind);
        if (values.isEmpty() || (content != Content.ORDINARY && content != Content.NAMED)) {
            return seen;
        }
        if (seen.any(value -> SecretSigns.isSecret(value, isDocument))) {
            return new Location(schemas, name, values, Content.SECRET, null, "Secret");
        }
        for (JsonNode value : values) {
            if (value.has("kind") && (isDocument || value.has("metadata") || value.has("spec"))) {
                Location object = ofKind(
                        name,
                        value.path("apiVersion").asText(),
                        value.path("kind").asText());
                // In an API of another sort, a member called kind says nothing of the schema.
                Schema declared = schema != null && schema.origin() != null ? schema : object.schema;
                return new Location(schemas, name, values, object.content, declared, object.kind);
            }
        }
        return seen;
    }

    private Location ofKind(String member, String apiVersion, String objectKind) {
        KindVersion version = schemas.find(apiVersion, objectKind)
                .map(found -> found.versions().get(apiVersion))
                .orElse(null);
        boolean makesSecret = objectKind.equals("SecretGenerator") || SecretSigns.isSecretKind(objectKind);
        return new Location(
                schemas,
                member,
                List.of(),
                makesSecret ? Content.TEMPLATE : Content.ORDINARY,
                version == null ? null : version.schema(),
                objectKind);
    }

    /** A patch of Kustomize or Flux lies beside its target, which need name only a kind. No built-in one has a password. */
    private Location patchFor(String targetKind) {
        boolean isCustom =
                !targetKind.isEmpty() && !Schemas.kubernetes().kindNames().contains(targetKind);
        String apiVersion = !isCustom || !schemas.kindNames().contains(targetKind)
                ? ""
                : schemas.kinds().stream()
                        .filter(known -> known.name().equals(targetKind))
                        .flatMap(known -> known.versions().keySet().stream())
                        .findFirst()
                        .orElse("");
        return ofKind("patch", apiVersion, targetKind);
    }

    /** Where the operation of a JSON Patch that is here puts its value. Unless the target says otherwise, data is a Secret's. */
    private Location follow(JsonPointer pointer) {
        boolean isData = pointer.getMatchingProperty().equals("data") && (kind.isEmpty() || kind.contains("Secret"));
        Location place =
                new Location(schemas, "", List.of(), isData ? Content.CREDENTIALS : Content.ORDINARY, schema, kind);
        for (JsonPointer rest = pointer; !rest.matches(); rest = rest.tail()) {
            boolean isItem =
                    rest.mayMatchElement() || rest.getMatchingProperty().equals("-");
            place = isItem ? place.item(List.of()) : place.member(rest.getMatchingProperty());
        }
        return place;
    }

    private Content contentOf(String member, @Nullable Schema below, List<JsonNode> values) {
        if (isPassword(below)) {
            return Content.CREDENTIALS;
        }
        boolean isScalar = isInSecret() && values.stream().noneMatch(JsonNode::isContainerNode);
        return switch (content) {
            case ORDINARY, NAMED -> ordinaryContentOf(member, below, values);
            case CREDENTIALS, LITERALS -> Content.CREDENTIALS;
            case PUBLIC -> Content.PUBLIC;
            case SECRET -> secretContentOf(member, isScalar);
            case TEMPLATE -> templateContentOf(member, isScalar);
            case SECRET_METADATA ->
                member.equals("labels")
                        ? Content.SECRET_LABELS
                        : STANDARD_METADATA.matcher(member).matches() ? Content.ORDINARY : Content.CREDENTIALS;
            case SECRET_LABELS -> isScalar ? Content.ORDINARY : Content.CREDENTIALS;
        };
    }

    private static Content secretContentOf(String member, boolean isScalar) {
        return switch (member) {
            case "metadata" -> Content.SECRET_METADATA;
            case "items" -> Content.SECRET;
            default -> isScalar && SECRET_SETTINGS.contains(member) ? Content.ORDINARY : Content.CREDENTIALS;
        };
    }

    private static Content templateContentOf(String member, boolean isScalar) {
        return switch (member) {
            case "literals" -> Content.LITERALS;
            case "labels" -> Content.SECRET_LABELS;
            case "options" -> Content.SECRET_METADATA;
            case "templateFrom" -> Content.TEMPLATE;
            default ->
                (isScalar ? TEMPLATE_SETTINGS : TEMPLATE_SOURCES).contains(member)
                        ? Content.ORDINARY
                        : secretContentOf(member, isScalar);
        };
    }

    private Content ordinaryContentOf(String member, @Nullable Schema below, List<JsonNode> values) {
        boolean isDeclared = schema != null && schema.properties().containsKey(member);
        if (member.equals("fieldsV1") || (isDeclared && member.equals("description"))) {
            return Content.PUBLIC;
        }
        if (isTemplateForSecret(member)) {
            return Content.TEMPLATE;
        }
        if (SecretSigns.isStringData(member) && !name.equals("properties")) {
            return Content.CREDENTIALS;
        }
        if (member.equals("value") || member.equals("default")) {
            return content == Content.NAMED || any(Location::namesCredential) ? Content.NAMED : Content.ORDINARY;
        }
        if (isKeyOfReference(member)) {
            return Content.ORDINARY;
        }
        if (CredentialNames.isCredential(member.equals("key") && !isDeclared ? name + " key" : member)) {
            boolean isReference = isDeclared && holdsStrings(below) && CredentialNames.refersToSecret(member);
            return isReference ? Content.ORDINARY : Content.NAMED;
        }
        boolean inherits = content == Content.NAMED
                && !isDeclared
                && !CredentialNames.isSetting(member)
                && (values.isEmpty() || !values.stream().allMatch(JsonNode::isNumber));
        return inherits ? Content.NAMED : Content.ORDINARY;
    }

    private boolean isTemplateForSecret(String member) {
        return switch (member) {
            case "secretGenerator", "secretTemplate", "secretTemplates" -> !name.equals("properties");
            case "template", "templates" -> kind.contains("Secret") || name.equals("target");
            default -> false;
        };
    }

    /** As in {@code {name: db, key: password}}, or an ExternalSecret's {@code {secretKey: password, remoteRef: ...}}. */
    private boolean isKeyOfReference(String member) {
        return switch (member) {
            case "key" -> any(state -> state.has("name") || state.has("secretName"));
            case "secretKey" ->
                any(state -> state.has("remoteRef")
                        || !state.path("secretName").asText("").isEmpty());
            default -> false;
        };
    }

    private static boolean namesCredential(JsonNode pair) {
        return CredentialNames.isCredential(
                pair.path(pair.has("name") ? "name" : "key").asText(""));
    }

    private static boolean isPassword(@Nullable Schema schema) {
        return schema != null
                && (schema.isWriteOnly()
                        || schema.format().equals("password")
                        || schema.resolved().format().equals("password"));
    }

    private static boolean holdsStrings(@Nullable Schema schema) {
        return schema != null
                && Objects.requireNonNullElse(schema.resolved().items(), schema)
                                .resolved()
                                .type()
                        == Schema.Type.STRING;
    }

    private List<JsonNode> itemsAt(PathElement step) {
        if (step instanceof PathElement.KeyedItem item) {
            return itemsByKeyFields
                    .computeIfAbsent(JsonValues.sortedNames(item.key()), fields -> new ItemIndex(states, fields))
                    .find(item.key());
        }
        return step instanceof PathElement.Index position
                ? states.stream().map(list -> list.path(position.index())).toList()
                : List.of(((PathElement.SetItem) step).value());
    }

    private String firstText(String pointer) {
        return states.stream()
                .map(state -> state.at(pointer).asText(""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    boolean any(Predicate<JsonNode> test) {
        for (JsonNode state : states) {
            if (test.test(state)) {
                return true;
            }
        }
        return false;
    }
}
