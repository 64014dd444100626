package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Checks one suite, and turns its steps into requests. */
record SuiteReader(Path file, boolean isInSubfolder) {
    private static final int FORMAT_VERSION = 1;
    private static final Pattern RELEASE = Pattern.compile("\\bv(1\\.\\d+)\\.");
    private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
    private static final Set<String> OPS = Set.of(
            "apply",
            "create",
            "update",
            "merge-patch",
            "json-patch",
            "strategic-patch",
            "client-apply",
            "three-way",
            "two-way");
    private static final Set<String> STEP_FIELDS = Set.of(
            "about",
            "op",
            "manager",
            "input",
            "force",
            "dryRun",
            "overwrite",
            "subresource",
            "fieldValidation",
            "apiVersion",
            "crd",
            "cluster",
            "lastApplied",
            "remove",
            "expect");

    Suite suite(JsonNode content) throws IOException {
        JsonNode version = content.path("formatVersion");
        require(
                version.isMissingNode() || version.asText().equals("" + FORMAT_VERSION),
                "formatVersion",
                "this release reads only version " + FORMAT_VERSION);
        require(content.path("scenarios").isArray(), "scenarios", "a list is required");
        List<JsonNode> crds = new ArrayList<>();
        for (JsonNode entry : content.path("crds")) {
            JsonNode crd = entry.isTextual()
                    ? SuiteFiles.parse(file.resolveSibling(entry.asText()).normalize())
                    : entry;
            require(isCrd(crd), "crds[" + crds.size() + "]", "expected a CustomResourceDefinition with a name");
            crds.add(crd);
        }
        Path folder = file.toAbsolutePath().normalize().getParent();
        String topic =
                folder != null && (isInSubfolder || content.path("scenarios").size() == 1)
                        ? SuiteFiles.nameOf(folder)
                        : SuiteFiles.nameOf(file).replaceFirst("\\.\\w+(\\.gz)?$", "");
        List<Scenario> scenarios = new ArrayList<>();
        for (JsonNode scenario : content.path("scenarios")) {
            require(
                    !scenario.path("name").asText("").isEmpty(),
                    "scenarios[" + scenarios.size() + "]",
                    "a name is required");
            List<Step> steps = steps(scenario, crds, serverOf(content));
            scenarios.add(new Scenario(
                    topic,
                    scenario.path("name").asText(),
                    scenario.path("about").asText(),
                    content.has("specifiedBy"),
                    levelOf(scenario, steps),
                    steps));
        }
        return new Suite(file, (ObjectNode) content, scenarios);
    }

    /** That a scenario needs no defaults and no validation cannot be seen, so it must say so. */
    private Level levelOf(JsonNode scenario, List<Step> steps) {
        if (scenario.has("level")) {
            List<Level> named = Stream.of(Level.values())
                    .filter(level ->
                            level.toString().equals(scenario.get("level").asText()))
                    .toList();
            require(
                    !named.isEmpty(),
                    scenario.path("name").asText(),
                    "level must be one of " + List.of(Level.values()));
            return named.get(0);
        }
        if (steps.stream().anyMatch(step -> step.request().has("cluster"))) {
            return Level.ADMISSION;
        }
        return steps.get(0).request().has("crd") ? Level.SCHEMA : Level.KINDS;
    }

    /** What each request says of the server that the suite was recorded from. */
    private ObjectNode serverOf(JsonNode content) {
        ObjectNode server = JsonNodeFactory.instance.objectNode();
        Matcher release = RELEASE.matcher(content.path("recordedFrom").asText());
        if (release.find()) {
            server.put("kubernetesVersion", release.group(1));
        }
        if (content.has("featureGates")) {
            require(content.get("featureGates").isObject(), "featureGates", "a map of names to booleans is required");
            server.set("featureGates", content.get("featureGates"));
        }
        return server;
    }

    /** Each request carries the recorded live object, so one wrong answer does not spoil the next. */
    private List<Step> steps(JsonNode scenario, List<JsonNode> crds, ObjectNode server) {
        String name = scenario.path("name").asText();
        JsonNode first = scenario.at("/steps/0/input");
        require(isNamed(first), name, "the input of its first step needs an apiVersion, a kind and a name");
        List<String> ignored = StreamSupport.stream(scenario.path("ignore").spliterator(), false)
                .map(JsonNode::asText)
                .toList();
        JsonNode crd = crds.stream()
                .filter(candidate -> defines(candidate, first))
                .findFirst()
                .orElse(null);
        JsonNode live = null;
        Map<List<JsonNode>, JsonNode> others = new LinkedHashMap<>();
        List<Step> steps = new ArrayList<>();
        for (JsonNode step : scenario.path("steps")) {
            check(step, name + ", step " + (steps.size() + 1));
            crd = step.has("crd") ? step.get("crd") : crd;
            ObjectNode request = server.deepCopy();
            request.<ObjectNode>setAll((ObjectNode) step).remove(List.of("expect", "about"));
            boolean namesItsVersion = !step.path("op").asText().endsWith("-patch")
                    && !step.path("subresource").asText().equals("scale")
                    && step.path("input").has("apiVersion");
            request.putIfAbsent("apiVersion", (namesItsVersion ? step.path("input") : first).get("apiVersion"));
            request.set("kind", first.get("kind"));
            request.set("name", first.at("/metadata/name"));
            request.set("live", live);
            request.put("now", START.plusSeconds(steps.size() + 1L).toString());
            if (crd != null) {
                request.set("crd", crd);
            }
            step.path("cluster")
                    .forEach(other -> others.put(
                            List.of(other.path("kind"), other.at("/metadata/namespace"), other.at("/metadata/name")),
                            other));
            if (!others.isEmpty()) {
                request.putArray("cluster").addAll(others.values());
            }
            steps.add(new Step(request, step.path("expect"), ignored));
            if (step.path("expect").has("object") && !step.path("dryRun").asBoolean()) {
                live = step.at("/expect/object");
            }
        }
        return steps;
    }

    private void check(JsonNode step, String place) {
        step.fieldNames()
                .forEachRemaining(field -> require(STEP_FIELDS.contains(field), place, "a step has no field " + field));
        require(
                OPS.contains(step.path("op").asText()),
                place,
                "op must be one of " + String.join(", ", new TreeSet<>(OPS)));
        require(step.path("manager").isTextual() && step.has("input"), place, "a manager and an input are required");
        require(
                step.path("subresource").asText("status").matches("status|scale"),
                place,
                "subresource must be status or scale");
        require(
                !step.has("crd") || isCrd(step.get("crd")),
                place,
                "crd must be a CustomResourceDefinition with a name");
        require(
                !step.has("cluster")
                        || (step.get("cluster").isArray()
                                && StreamSupport.stream(step.get("cluster").spliterator(), false)
                                        .allMatch(SuiteReader::isNamed)),
                place,
                "cluster must be a list of objects, each with an apiVersion, a kind and a name");
        require(
                !step.has("expect")
                        || Stream.of("object", "conflicts", "error")
                                        .filter(step.get("expect")::has)
                                        .count()
                                == 1,
                place,
                "expect must have one of object, conflicts and error");
        JsonNode causes = step.at("/expect/error/causes");
        require(
                causes.isMissingNode()
                        || (causes.isArray()
                                && StreamSupport.stream(causes.spliterator(), false)
                                        .allMatch(SuiteReader::isCause)),
                place,
                "causes must be a list, each with a field and a reason");
    }

    private void require(boolean holds, String place, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(file + ": " + place + ": " + problem);
        }
    }

    private static boolean isNamed(JsonNode object) {
        return Stream.of("/apiVersion", "/kind", "/metadata/name")
                .allMatch(field -> object.at(field).isTextual());
    }

    private static boolean isCause(JsonNode cause) {
        return cause.path("field").isTextual() && cause.path("reason").isTextual();
    }

    private static boolean isCrd(JsonNode crd) {
        return crd.path("kind").asText().equals("CustomResourceDefinition")
                && crd.at("/metadata/name").isTextual();
    }

    private static boolean defines(JsonNode crd, JsonNode object) {
        return crd.at("/spec/names/kind").equals(object.path("kind"))
                && object.path("apiVersion")
                        .asText()
                        .startsWith(crd.at("/spec/group").asText() + "/");
    }
}
