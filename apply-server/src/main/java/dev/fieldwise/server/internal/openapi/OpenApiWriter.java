package dev.fieldwise.server.internal.openapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.server.internal.registry.PatchTypes;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Route;
import dev.fieldwise.server.internal.registry.SelectableField;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The OpenAPI 3 document of some resources. kubectl reads from it that the server validates fields, which patches a kind takes,
 * and the merge keys for client-side apply.
 */
final class OpenApiWriter {
    private static final String KIND_TAG = "x-kubernetes-group-version-kind";

    private static final String WRITING = "dryRun fieldManager fieldValidation";
    private static final String DELETING =
            "dryRun gracePeriodSeconds:integer orphanDependents:boolean propagationPolicy";
    private static final String SELECTING =
            "continue fieldSelector labelSelector limit:integer resourceVersion resourceVersionMatch timeoutSeconds:integer";
    private static final String WATCHING = "allowWatchBookmarks:boolean sendInitialEvents:boolean watch:boolean";
    private static final List<Action> ACTIONS = List.of(
            new Action("get", "get", "get", "read", ""),
            new Action("list", "get", "list", "list", SELECTING + " " + WATCHING),
            new Action("create", "post", "post", "create", WRITING),
            new Action("update", "put", "put", "replace", WRITING),
            new Action("patch", "patch", "patch", "patch", WRITING + " force:boolean"),
            new Action("delete", "delete", "delete", "delete", DELETING),
            new Action("deletecollection", "delete", "deletecollection", "delete", DELETING + " " + SELECTING));

    private final ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.0.0");
    private final ComponentSchemas definitions = new ComponentSchemas(document.withObject("/components/schemas"));
    private final Schemas schemas;

    /** What a verb is called in HTTP and in an operation's id, and its query parameters with their types. */
    private record Action(String verb, String method, String tag, String word, String parameters) {
        boolean is(String... verbs) {
            return List.of(verbs).contains(verb);
        }
    }

    private OpenApiWriter(Schemas schemas) {
        this.schemas = schemas;
    }

    static JsonNode document(List<Resource> resources, Schemas schemas) {
        OpenApiWriter writer = new OpenApiWriter(schemas);
        writer.document.putObject("info").put("title", "Fieldwise").put("version", "v" + schemas.kubernetesRelease());
        for (Resource resource : resources) {
            writer.add(Route.to(resource));
            Route.below(resource).forEach(writer::add);
        }
        return writer.document;
    }

    private void add(Route route) {
        Kind kind = route.resource().kind();
        String name = define(route);
        String root = "/" + Route.pathOf(route.resource());
        String collection = root + (kind.namespaced() ? "/namespaces/{namespace}/" : "/") + kind.plural();
        String object = collection + "/{name}" + (route.subresource().isEmpty() ? "" : "/" + route.subresource());
        for (Action action : ACTIONS) {
            if (!route.verbs().contains(action.verb)) {
                continue;
            }
            boolean isOnCollection = route.subresource().isEmpty() && action.is("list", "create", "deletecollection");
            String body = action.is("list") ? defineList(route, name) : name;
            operation(isOnCollection ? collection : object, route, action, body);
            if (action.is("list") && kind.namespaced()) {
                operation(root + "/" + kind.plural(), route, action, body);
            }
        }
    }

    private String define(Route route) {
        Resource resource = route.resource();
        boolean isOwn = route.kind().equals(resource.kind().name())
                && route.apiVersion().equals(resource.apiVersion());
        Schema schema = isOwn ? resource.version().schema() : schemaOf(route.apiVersion(), route.kind());
        String name =
                schema.reference() != null ? definitions.nameOf(schema.reference()) : customName(route, route.kind());
        Schema metadata = requireNonNull(schemaOf("v1", "Namespace").member("metadata"));
        if (isOwn && !resource.definition().isMissingNode()) {
            ObjectNode custom =
                    definitions.addCustom(name, resource.definedVersion().at("/schema/openAPIV3Schema"), metadata);
            SelectableField.declaredIn(resource)
                    .forEach(path -> custom.withArrayProperty("x-kubernetes-selectable-fields")
                            .addObject()
                            .put("fieldPath", path));
        }
        ObjectNode definition = definitions.add(name, schema.resolved());
        if (isOwn && !resource.kind().builtIn()) {
            definitions.completeKind(definition, metadata);
        }
        // One definition can serve several versions.
        JsonNode tag = route.groupVersionKind();
        JsonNodes.removeIf(definition.withArrayProperty(KIND_TAG), tag::equals).add(tag);
        return name;
    }

    private String defineList(Route route, String item) {
        String kind = route.resource().listKind();
        String name = route.resource().kind().builtIn()
                ? item.substring(0, item.lastIndexOf('.') + 1) + kind
                : customName(route, kind);
        definitions
                .addList(name, item)
                .putArray(KIND_TAG)
                .add(route.groupVersionKind().put("kind", kind));
        return name;
    }

    private Schema schemaOf(String apiVersion, String kind) {
        return requireNonNull(
                        schemas.find(apiVersion, kind).orElseThrow().versions().get(apiVersion))
                .schema();
    }

    private void operation(String path, Route route, Action action, String body) {
        ObjectNode item = document.withObjectProperty("paths").withObjectProperty(path);
        if (item.isEmpty()) {
            Stream.of("name", "namespace")
                    .filter(name -> path.contains("{" + name + "}"))
                    .forEach(name -> parameter(item, "path", name).put("required", true));
        }
        ObjectNode operation = item.putObject(action.method)
                .put("operationId", operationId(path, route, action))
                .put("x-kubernetes-action", action.tag)
                .set(KIND_TAG, route.groupVersionKind());
        Stream.of(action.parameters.split(" "))
                .filter(each -> !each.isEmpty())
                .sorted()
                .forEach(each -> parameter(operation, "query", each));
        ObjectNode success = operation
                .putObject("responses")
                .putObject(action.is("create") ? "201" : "200")
                .put("description", "OK");
        if (!action.method.equals("delete")) {
            content(success, "application/json", ComponentSchemas.reference(body));
        }
        if (action.is("create", "update")) {
            ObjectNode request = operation.putObject("requestBody").put("required", true);
            content(request, "application/json", ComponentSchemas.reference(body));
        } else if (action.is("patch")) {
            ObjectNode request = operation.putObject("requestBody").put("required", true);
            PatchTypes.VERBS.forEach((type, verb) -> {
                if (route.resource().kind().builtIn() || verb != Verb.STRATEGIC_PATCH) {
                    content(request, type, document.objectNode().put("type", "object"));
                }
            });
        }
    }

    private static void content(ObjectNode message, String mediaType, JsonNode schema) {
        message.withObjectProperty("content").putObject(mediaType).set("schema", schema);
    }

    private static ObjectNode parameter(ObjectNode owner, String in, String nameAndType) {
        String[] parts = (nameAndType + ":string").split(":", -1);
        ObjectNode parameter = owner.withArrayProperty("parameters")
                .addObject()
                .put("name", parts[0])
                .put("in", in);
        parameter.putObject("schema").put("type", parts[1]);
        return parameter;
    }

    /** Such as {@code patchAppsV1NamespacedDeploymentScale}. */
    private static String operationId(String path, Route route, Action action) {
        Kind kind = route.resource().kind();
        boolean inNamespace = path.contains("{namespace}");
        String group =
                kind.group().isEmpty() ? "core" : kind.builtIn() ? kind.group().replace(".k8s.io", "") : kind.group();
        return action.word
                + capitalized(group + route.resource().apiVersion().replaceFirst("^(.*/)?", "/"))
                + (action.is("deletecollection") ? "Collection" : "")
                + (inNamespace ? "Namespaced" : "")
                + kind.name()
                + capitalized(route.subresource())
                + (kind.namespaced() && !inNamespace ? "ForAllNamespaces" : "");
    }

    private static String capitalized(String words) {
        return Stream.of(words.split("[-./]"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    /** Such as {@code com.example.v1.Widget}. */
    private static String customName(Route route, String kind) {
        List<String> labels = Arrays.asList(route.group().split("\\.", -1));
        Collections.reverse(labels);
        return String.join(".", labels) + "." + route.version() + "." + kind;
    }
}
