package dev.fieldwise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.fieldwise.fabric8.Fabric8Handler;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlanOptions;
import dev.fieldwise.manifests.blame.Blame;
import dev.fieldwise.manifests.diff.DiffOptions;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.diff.report.DiffReport;
import dev.fieldwise.manifests.merge.ManifestMerge;
import dev.fieldwise.manifests.validate.Validation;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.LastAppliedConfig;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.plain.PlainResource;
import dev.fieldwise.model.plain.ResourceResult;
import dev.fieldwise.model.plain.ResourceType;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The library's calls on one workload. Each gives a result in whose text the new image, or else its own mark, must stand. */
final class LibraryCalls {
    private static final String NEW = "db:2";
    private static final String MANAGER = Case.MANAGER;

    record Call(String name, String mark, Callable<?> work) {}

    private final ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());
    private final List<Call> calls = new ArrayList<>();
    private final JsonNode old;
    private final JsonNode config;
    private final JsonNode live;
    private final JsonNode edited;
    private final JsonNode operations =
            JsonText.parse("[{\"op\": \"replace\", \"path\": \"/spec/template/spec/containers/0/image\", \"value\": \""
                    + NEW + "\"}]");

    private LibraryCalls(Workload workload) {
        old = workload.statefulSet("db:1");
        config = workload.statefulSet(NEW);
        live = written(handler, null, Verb.APPLY, old);
        edited = JsonPatch.apply(live, operations);
    }

    static List<Call> of(Workload workload) throws IOException {
        LibraryCalls all = new LibraryCalls(workload);
        all.addEngine();
        all.addHandler();
        all.addCustomKinds(workload);
        all.addText();
        all.addManifestTools();
        return all.calls;
    }

    private void addEngine() {
        Topology topology = Schemas.kubernetes().topology("apps/v1", "StatefulSet");
        FieldManager fields = FieldManager.of(topology);
        ApplyOptions options = ApplyOptions.by(MANAGER);
        add("`FieldManager.apply`", () -> applied(fields.apply(live, config, options)));
        add("`update`", () -> fields.update(live, edited, "editor"));
        add(
                "`threeWay`",
                () -> applied(fields.threeWay(live, LastAppliedConfig.of(old), config, options)
                        .outcome()));
        add("`twoWay`", () -> applied(fields.twoWay(live, config, MANAGER, List.of())));
        add("`wouldChange`", "false", () -> fields.wouldChange(live, old, MANAGER));
        add("`owners`, and `extract`", () -> fields.owners(edited).extract(MANAGER));
        add("`owners`, and `transfer`", "heir", () -> fields.owners(live).transfer(MANAGER, "heir"));
        add("`Topology.compare`", "image", () -> topology.compare(live, edited));
    }

    private void addHandler() throws IOException {
        StrategicMergePatch strategic = StrategicMergePatch.of(Schemas.kubernetes()
                .find("apps/v1", "StatefulSet")
                .orElseThrow()
                .preferredVersion());
        JsonNode patch = strategic.between(live, edited);
        JsonNode lastApplied = written(handler, null, Verb.CLIENT_APPLY, old);
        add("`ApplyHandler.write` of an apply", () -> written(handler, live, Verb.APPLY, config));
        add("of a creation", () -> written(handler, null, Verb.CREATE, config));
        add("of an update", () -> written(handler, live, Verb.UPDATE, edited));
        add("of a merge patch", () -> written(handler, live, Verb.MERGE_PATCH, config));
        add("of a JSON Patch", () -> written(handler, live, Verb.JSON_PATCH, operations));
        add("of a strategic merge patch", () -> written(handler, live, Verb.STRATEGIC_PATCH, patch));
        add("of a client-side apply", () -> written(handler, lastApplied, Verb.CLIENT_APPLY, config));
        add("of a three-way apply", () -> written(handler, live, Verb.THREE_WAY, config));
        add("of a two-way apply", () -> written(handler, live, Verb.TWO_WAY, config));
        add("`preview`", "image", () -> handler.preview(live, config, MANAGER));
        add("`validate`", "[]", () -> handler.validate(config));
        add("`read`", () -> handler.read(edited, "apps/v1", Subresource.NONE));
        add("`StrategicMergePatch.between`", () -> strategic.between(live, edited));
        add("`MergePatch.apply`", () -> MergePatch.apply(live, config));
        add("`JsonPatch.apply`", () -> JsonPatch.apply(live, operations));
        add(
                "the json-patch library's",
                () -> com.github.fge.jsonpatch.JsonPatch.fromJson(operations).apply(live));

        Fabric8Handler typed = Fabric8Handler.of(Schemas.kubernetes());
        StatefulSet actual = new KubernetesSerialization().convertValue(live, StatefulSet.class);
        StatefulSet desired = new KubernetesSerialization().convertValue(config, StatefulSet.class);
        add(
                "`Fabric8Handler.forceApply`",
                () -> typed.forceApply(actual, desired, MANAGER).object());
    }

    private void addCustomKinds(Workload workload) {
        JsonNode crd = workload.crd();
        JsonNode fleet = workload.fleet(NEW);
        ApplyHandler custom = ApplyHandler.of(Schemas.kubernetes().with(crd));
        JsonNode stored = written(custom, null, Verb.APPLY, workload.fleet("db:1"));
        add(
                "`Schemas.with` a CRD",
                "Fleet",
                () -> Schemas.kubernetes().with(crd).addedKinds());
        add("`validate` of that CRD, with its rules", "[]", () -> handler.validate(crd));
        add("`write` of its custom resource", () -> written(custom, stored, Verb.APPLY, fleet));

        ResourceType type = ResourceType.of(crd.at("/spec/versions/0/schema/openAPIV3Schema"), "#");
        PlainResource resource = type.read(workload.fleet("db:1"), null);
        add("`ResourceType.apply`", () -> stored(type.apply(resource, fleet, MANAGER, true)));
        add("`replace`", () -> stored(type.replace(resource, fleet, MANAGER)));
        add("`mergePatch`", () -> stored(type.mergePatch(resource, fleet, MANAGER)));
    }

    private void addText() {
        String yaml = ManifestWriter.yaml(List.of(edited));
        YAMLMapper jackson = new YAMLMapper();
        add("`ManifestReader.values`", () -> new ManifestReader(warning -> {}).values("", yaml));
        add("Jackson's YAML reader", () -> jackson.readTree(yaml));
        add("`ManifestWriter.yaml`", () -> ManifestWriter.yaml(List.of(edited)));
        add("Jackson's YAML writer", () -> jackson.writeValueAsString(edited));
    }

    private void addManifestTools() {
        ClusterSettings stock = ClusterSettings.STOCK;
        Manifests before = manifestsOf(old);
        Manifests after = manifestsOf(config);
        Manifests stored = manifestsOf(live);
        byte[] base = bytesOf(old);
        byte[] ours = bytesOf(config);
        byte[] theirs = bytesOf(MergePatch.apply(old, JsonText.parse("{\"spec\": {\"replicas\": 2}}")));
        add("`Validation.of`", "true", () -> Validation.of(after, stock).passes());
        add(
                "`ManifestDiff.between`, as Markdown",
                () -> DiffReport.markdown(
                        ManifestDiff.between(before, after, stock, new DiffOptions()), DiffReport.GITHUB_LIMIT));
        add(
                "`ApplyPlan.of`, and its diff",
                () -> DiffReport.text(
                        ManifestDiff.of(
                                ApplyPlan.of(after, stored, stock, new PlanOptions().fieldManager(MANAGER)),
                                new DiffOptions()),
                        false));
        add("`Blame.toText`", MANAGER, () -> Blame.of(stored, stock).toText());
        add(
                "`ManifestMerge.of`",
                () -> new String(
                        ManifestMerge.of("db.yaml", base, ours, theirs, stock).content(), UTF_8));
    }

    private void add(String name, Callable<?> work) {
        add(name, NEW, work);
    }

    private void add(String name, String mark, Callable<?> work) {
        calls.add(new Call(name, mark, work));
    }

    private static JsonNode written(ApplyHandler handler, @Nullable JsonNode live, Verb verb, JsonNode body) {
        return ((WriteResult.Written) handler.write(live, WriteRequest.of(verb, body, MANAGER))).object();
    }

    private static JsonNode applied(ApplyResult result) {
        return ((ApplyResult.Applied) result).object();
    }

    private static JsonNode stored(ResourceResult result) {
        return ((ResourceResult.Written) result).resource().tree();
    }

    private static byte[] bytesOf(JsonNode object) {
        return ManifestWriter.yaml(List.of(object)).getBytes(UTF_8);
    }

    private static Manifests manifestsOf(JsonNode object) {
        return new ManifestLoader().read("db.yaml", new ByteArrayInputStream(bytesOf(object)));
    }
}
