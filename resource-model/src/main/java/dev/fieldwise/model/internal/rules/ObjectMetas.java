package dev.fieldwise.model.internal.rules;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for the metadata of any object. */
public final class ObjectMetas {
    private static final List<String> OWN_FINALIZERS = List.of("kubernetes", "orphan", "foregroundDeletion");

    /** Before, an empty field of an owner reference was called wrong and not missing. */
    private static final Feature REQUIRES_OWNER_FIELDS = Feature.since(37);

    private ObjectMetas() {}

    /** The name is checked only on creation. */
    public static void validate(Field metadata, Format name) {
        if (metadata.isCreation()) {
            metadata.get("name").unlessEmpty().matches(name);
            metadata.get("namespace").unlessEmpty().matches(Names.DNS_LABEL);
        } else {
            validateUpdate(metadata);
        }
        Labels.validate(metadata.get("labels"));
        Labels.validateAnnotations(metadata.get("annotations"));
        validateFinalizers(metadata.get("finalizers"));
        validateOwners(metadata.get("ownerReferences"));
    }

    /** Most built-in kinds keep the finalizers with no domain for Kubernetes itself. */
    public static void validateFinalizerDomain(Field finalizer) {
        finalizer.must(!isBare(finalizer), "must have a domain, as in example.com/cleanup");
    }

    /** A custom kind takes them all the same. */
    public static void warnOfNewBareFinalizers(Field finalizers) {
        Set<String> known = new HashSet<>(finalizers.old().texts());
        for (Field finalizer : finalizers.items()) {
            if (isBare(finalizer) && known.add(finalizer.text())) {
                finalizer.warn(
                        "should have a domain, as in example.com/cleanup, so that no other controller takes it for its own");
            }
        }
    }

    private static boolean isBare(Field finalizer) {
        return !finalizer.text().contains("/") && !OWN_FINALIZERS.contains(finalizer.text());
    }

    private static void validateUpdate(Field metadata) {
        metadata.get("deletionTimestamp").ifSet(field -> field.must(!field.changed(), "only a deletion sets this"));
        metadata.get("deletionGracePeriodSeconds")
                .ifSet(field -> field.must(!field.changed(), "only a deletion sets this"));
        Field uid = metadata.get("uid");
        if (!uid.is(uid.old().text())) {
            uid.invalid("field is immutable");
        }
        Field finalizers = metadata.get("finalizers");
        if (metadata.get("deletionTimestamp").old().isSet()
                && !finalizers.old().texts().containsAll(finalizers.texts())) {
            finalizers.report(Reason.FORBIDDEN, "none can be added to an object that is being deleted");
        }
    }

    private static void validateFinalizers(Field finalizers) {
        finalizers.items().forEach(finalizer -> finalizer.causeAt(finalizers).matches(Names.QUALIFIED_NAME));
        if (finalizers.size() > 1 && finalizers.texts().containsAll(List.of("orphan", "foregroundDeletion"))) {
            finalizers.invalid("orphan and foregroundDeletion exclude each other");
        }
    }

    private static void validateOwners(Field owners) {
        int controllers = 0;
        for (Field item : owners.items()) {
            Field owner = item.causeAt(owners);
            for (String name : List.of("apiVersion", "kind", "name", "uid")) {
                owner.get(name)
                        .as(owner.isOn(REQUIRES_OWNER_FIELDS) ? Reason.REQUIRED : Reason.INVALID)
                        .required();
            }
            Field apiVersion = owner.get("apiVersion");
            apiVersion.must(
                    apiVersion.text().matches("|(?:[^/]*/)?[^/]+"), "must be a version, or a group, '/' and a version");
            if (apiVersion.is("v1") && owner.get("kind").is("Event")) {
                owner.invalid("an Event cannot be an owner");
            }
            if (owner.get("controller").isTrue() && ++controllers == 2) {
                owner.invalid("only one owner can be the controller");
            }
        }
    }

    /** The metadata in the template of a claim, for a volume or for a device. */
    public static void validateOfClaimTemplate(Field metadata) {
        List<Field> members = new ArrayList<>(metadata.members());
        Stream.of("finalizers", "ownerReferences", "managedFields")
                .map(metadata::get)
                .filter(list -> !list.isSet())
                .forEach(list -> members.add(list.orAsGiven()));
        for (Field member : members) {
            switch (member.name()) {
                case "labels" -> Labels.validate(member);
                case "annotations" -> Labels.validateAnnotations(member);
                default ->
                    member.causeAt(metadata, member.name().equals("uid") ? "uID" : member.name())
                            .forbidden("in a claim's template, which takes only labels and annotations");
            }
        }
    }
}
