package dev.fieldwise.cli.internal.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.manifests.merge.ManifestMerge;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import dev.fieldwise.vectors.Suite;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes a server's answers into a suite's file, as the expectations of the steps that have none.
 *
 * @param again a second run. What differs in its answers is allocated by the cluster, and goes under {@code ignore}
 * @param addsCauses whether a refusal that was recorded without its causes gains them
 */
record Recording(ServerPlayer played, ServerPlayer again, boolean addsCauses, ServerVersion server, Console console) {
    static boolean hasGaps(Suite suite, boolean countsCauses) {
        return suite.scenarios().stream()
                .flatMap(scenario -> scenario.steps().stream())
                .anyMatch(step -> step.expected().isMissingNode() || (countsCauses && lacksCauses(step)));
    }

    static boolean lacksExpectations(Scenario scenario) {
        return scenario.steps().stream().anyMatch(step -> step.expected().isMissingNode());
    }

    private static boolean lacksCauses(Step step) {
        JsonNode error = step.expected().path("error");
        return error.path("code").asInt() == Response.INVALID && !error.has("causes");
    }

    /** Says why not, if the suite would then hold the answers of two releases. */
    Optional<String> fillIn(Suite suite) {
        ObjectNode filled = suite.content().deepCopy();
        int recorded = 0;
        for (int index = 0; index < suite.scenarios().size(); index++) {
            ObjectNode scenario = (ObjectNode) filled.path("scenarios").path(index);
            List<JsonNode> first = played.answersTo(suite.scenarios().get(index));
            List<JsonNode> second = again.answersTo(suite.scenarios().get(index));
            for (int step = 0; step < second.size() && step < first.size(); step++) {
                ObjectNode written = (ObjectNode) scenario.path("steps").path(step);
                recorded += written.putIfAbsent("expect", first.get(step)) == null ? 1 : 0;
                ignoreDifferences(
                        first.get(step).path("object"), second.get(step).path("object"), JsonPointer.empty(), scenario);
            }
            recorded += addsCauses ? addCauses(suite.scenarios().get(index), first, scenario) : 0;
        }
        if (recorded == 0) {
            return Optional.empty();
        }
        if (suite.scenarios().stream().anyMatch(server::isOfAnotherReleaseThan)) {
            if (!suite.scenarios().stream().allMatch(this::holdsOnThisServer)) {
                return Optional.of(
                        suite.file() + ": nothing is recorded, since it has expectations from another release"
                                + " that this server did not confirm; delete them, or record into a new file");
            }
            filled.put("recordedFrom", server.signature());
        }
        ObjectNode signed = filled.objectNode();
        JsonNodes.forEachEntry(filled, (name, value) -> {
            if (name.equals("scenarios") && !filled.has("recordedFrom")) {
                signed.put("recordedFrom", server.signature());
            }
            signed.set(name, value);
        });
        OutputFiles.replace(suite.file().toString(), rewritten(suite, signed));
        console.report(suite.file() + ": recorded " + Text.count(recorded, "step"));
        return Optional.empty();
    }

    private boolean holdsOnThisServer(Scenario scenario) {
        return !played.answersTo(scenario).isEmpty()
                || scenario.steps().stream().allMatch(step -> step.expected().isMissingNode());
    }

    private static int addCauses(Scenario scenario, List<JsonNode> answers, ObjectNode written) {
        int added = 0;
        for (int step = 0; step < answers.size(); step++) {
            JsonNode causes = answers.get(step).at("/error/causes");
            if (lacksCauses(scenario.steps().get(step)) && causes.isArray()) {
                written.withObject("/steps/" + step + "/expect/error").set("causes", causes);
                added++;
            }
        }
        return added;
    }

    private static void ignoreDifferences(JsonNode one, JsonNode other, JsonPointer place, ObjectNode scenario) {
        if (one.equals(other)) {
            return;
        }
        // A list of nothing but allocated values is itself there only because of them.
        if (one.isValueNode() || (one.isArray() && JsonNodes.values(one).allMatch(JsonNode::isValueNode))) {
            Members.include(scenario, "ignore", place.toString());
            return;
        }
        JsonNodes.forEachEntry(
                one,
                (name, member) -> ignoreDifferences(member, other.path(name), place.appendProperty(name), scenario));
        for (int index = 0; one.isArray() && index < one.size(); index++) {
            ignoreDifferences(one.get(index), other.path(index), place.appendIndex(index), scenario);
        }
    }

    /** The recording is one side of a merge whose other side is the file as written, so its comments and layout stay. */
    private byte[] rewritten(Suite suite, JsonNode filled) {
        String file = suite.file().toString();
        Function<JsonNode, byte[]> printed =
                value -> (file.toLowerCase(Locale.ROOT).endsWith(".json")
                                ? value.toPrettyString() + "\n"
                                : ManifestWriter.compactYaml(value))
                        .getBytes(UTF_8);
        ManifestMerge merged = ManifestMerge.of(
                file,
                printed.apply(suite.content()),
                new InputFiles(console).bytes(file),
                printed.apply(filled),
                ClusterSettings.STOCK);
        byte[] text = merged.content();
        // An alias follows its anchor, so a clean merge can still say something else.
        if (merged.conflicts().isEmpty() && valuesOf(text).equals(valuesOf(printed.apply(filled)))) {
            return text;
        }
        console.warn(file + " is written anew, without its comments and anchors");
        return printed.apply(filled);
    }

    private List<JsonNode> valuesOf(byte[] file) {
        return new InputFiles(console)
                .parse("the recording", file).stream().map(Document::value).toList();
    }
}
