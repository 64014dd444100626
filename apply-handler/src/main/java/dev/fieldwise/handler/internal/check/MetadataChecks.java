package dev.fieldwise.handler.internal.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rules for the metadata of any object. */
public final class MetadataChecks {
    /** The most bytes that an object's annotations may have in all. */
    public static final int ANNOTATION_BYTES = 256 * 1024;

    private MetadataChecks() {}

    public static void check(Revision revision, Names nameForm, Place root) {
        JsonNode metadata = revision.object().path("metadata");
        if (revision.isCreation()) {
            checkNew(metadata, nameForm, root.member("metadata"));
        } else {
            checkUpdated(metadata, revision.before().path("metadata"), root.member("metadata"));
        }
    }

    /** Checks the metadata of an object that is being created. */
    public static void checkNew(JsonNode metadata, Names nameForm, Place place) {
        String name = Members.text(metadata, "name");
        if (!name.isEmpty()) {
            nameForm.check(name, place.member("name"));
        }
        if (!Members.text(metadata, "namespace").isEmpty()) {
            Names.DNS_LABEL.check(Members.text(metadata, "namespace"), place.member("namespace"));
        }
        checkChangeable(metadata, place);
    }

    private static void checkUpdated(JsonNode metadata, JsonNode old, Place place) {
        for (String name : List.of("deletionTimestamp", "deletionGracePeriodSeconds")) {
            if (metadata.hasNonNull(name) && !JsonValues.equal(metadata.get(name), old.get(name))) {
                place.member(name).report("only a deletion sets this");
            }
        }
        if (!Members.text(metadata, "uid").equals(Members.text(old, "uid"))) {
            place.member("uid").report("field is immutable");
        }
        JsonNode finalizers = metadata.path("finalizers");
        if (old.hasNonNull("deletionTimestamp")
                && !Members.texts(old.path("finalizers")).containsAll(Members.texts(finalizers))) {
            place.member("finalizers")
                    .report(Finding.Sort.FORBIDDEN, "none can be added to an object that is being deleted");
        }
        checkChangeable(metadata, place);
    }

    public static long bytesOf(JsonNode annotations) {
        long bytes = 0;
        for (Map.Entry<String, JsonNode> annotation : annotations.properties()) {
            bytes += annotation.getKey().length()
                    + (long) annotation.getValue().asText().getBytes(UTF_8).length;
        }
        return bytes;
    }

    private static void checkChangeable(JsonNode metadata, Place place) {
        for (Map.Entry<String, JsonNode> label : metadata.path("labels").properties()) {
            Place here = place.member("labels").member(label.getKey());
            Names.checkQualified(label.getKey(), here);
            Names.LABEL_VALUE.check(label.getValue().asText(""), here);
        }
        JsonNode annotations = metadata.path("annotations");
        annotations
                .fieldNames()
                .forEachRemaining(key -> Names.checkQualified(
                        key.toLowerCase(Locale.ROOT),
                        place.member("annotations").member(key)));
        if (bytesOf(annotations) > ANNOTATION_BYTES) {
            place.member("annotations")
                    .report(Finding.Sort.TOO_LONG, "must be at most " + ANNOTATION_BYTES + " bytes in all");
        }
        List<String> finalizers = Members.texts(metadata.path("finalizers"));
        for (int index = 0; index < finalizers.size(); index++) {
            Names.checkQualified(
                    finalizers.get(index), place.member("finalizers").item(index));
        }
        if (finalizers.contains("orphan") && finalizers.contains("foregroundDeletion")) {
            place.member("finalizers").report("orphan and foregroundDeletion exclude each other");
        }
        checkOwners(metadata.path("ownerReferences"), place.member("ownerReferences"));
    }

    private static void checkOwners(JsonNode owners, Place place) {
        int controllers = 0;
        for (int index = 0; index < owners.size(); index++) {
            JsonNode owner = owners.path(index);
            for (String name : List.of("apiVersion", "kind", "name", "uid")) {
                if (Members.text(owner, name).isEmpty()) {
                    place.item(index).member(name).reportRequired();
                }
            }
            if (Members.text(owner, "apiVersion").equals("v1")
                    && Members.text(owner, "kind").equals("Event")) {
                place.item(index).report("an Event cannot be an owner");
            }
            if (owner.path("controller").booleanValue() && ++controllers == 2) {
                place.item(index).report("only one owner can be the controller");
            }
        }
    }
}
