package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints leftovers, or what hands them over. An object whose next apply would then be refused gets no patch. */
record LeftoverReport(List<Leftover> objects, SecretsFlag secrets, Console console) {
    void print(LeftoversCommand.Format format, List<String> kubectlFlags) {
        switch (format) {
            case TEXT -> objects.forEach(this::printText);
            case JSON -> console.out().print(ManifestWriter.json(json()));
            case JSON_PATCH -> console.out().print(ManifestWriter.json(ObjectPatch.asList(patches())));
            case SHELL -> console.out().print(PatchScript.of(patches(), kubectlFlags));
        }
    }

    private void printText(Leftover object) {
        console.print(targetOf(object).toString());
        for (Leftover.Field field : fieldsOf(object)) {
            console.print("  " + field.path() + ": " + CompactJson.READABLE.print(field.value()) + " ("
                    + String.join(", ", field.managers()) + ")");
        }
        if (!object.obstacle().isEmpty()) {
            console.print("  ! " + obstacleOf(object));
        }
    }

    private JsonNode json() {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ArrayNode list = report.putArray("objects");
        for (Leftover object : objects) {
            ObjectNode entry = ObjectPatch.identity(targetOf(object));
            ArrayNode fields = entry.putArray("fields");
            fieldsOf(object)
                    .forEach(field -> field.managers()
                            .forEach(fields.addObject()
                                    .put("path", field.path().toString())
                                    .<ObjectNode>set("value", field.value())
                                    .putArray("managers")::add));
            list.add(object.obstacle().isEmpty() ? entry : entry.put("obstacle", obstacleOf(object)));
        }
        return report;
    }

    private List<ObjectPatch> patches() {
        List<ObjectPatch> patches = new ArrayList<>();
        for (Leftover object : objects) {
            JsonNode after = object.transfer().after();
            if (!object.obstacle().isEmpty()) {
                console.warn(targetOf(object) + " is left out: " + obstacleOf(object));
            } else if (!maskOf(object)
                    .over(FieldPath.ROOT, after)
                    .at(Transfer.MANAGED_FIELDS)
                    .equals(after.at(Transfer.MANAGED_FIELDS))) {
                throw new BadInputException(
                        "the patch would show values of " + targetOf(object) + "; allow that with --show-secrets");
            } else {
                patches.add(object.transfer().patch());
            }
        }
        return patches;
    }

    private List<Leftover.Field> fieldsOf(Leftover object) {
        Mask mask = maskOf(object);
        return object.fields().stream()
                .map(field -> new Leftover.Field(
                        mask.over(field.path()), mask.over(field.path(), field.value()), field.managers()))
                .toList();
    }

    private String obstacleOf(Leftover object) {
        return "with its leftovers handed over, its next apply would be refused: "
                + maskOf(object).over(object.obstacle());
    }

    private Mask maskOf(Leftover object) {
        TrackedObject live = object.transfer().before();
        return secrets.maskFor(live.catalog(), List.of(live.manifest().value()));
    }

    private static Target targetOf(Leftover object) {
        return object.transfer().before().manifest().target();
    }
}
