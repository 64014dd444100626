package dev.fieldwise.model;

import static dev.fieldwise.model.Diagnostic.Severity.NOTE;
import static dev.fieldwise.model.Diagnostic.Severity.NOT_CHECKED;
import static dev.fieldwise.model.Diagnostic.Severity.REFUSAL;
import static dev.fieldwise.model.Diagnostic.Severity.WARNING;

import java.util.Locale;

/** The sort of a {@link Diagnostic}. The {@linkplain #id ids} are stable, and later releases add more. */
public enum Code {
    /** The object breaks its schema, or a rule of its kind. */
    INVALID_OBJECT(REFUSAL),
    /** An admission plugin denies the request, or warns of it. So does a cluster for a missing namespace or class. */
    ADMISSION(REFUSAL),
    /** A Pod breaks a level of Pod Security that its namespace enforces, or warns of. */
    POD_SECURITY(REFUSAL),
    /** The object is out of the bounds of a LimitRange. */
    LIMIT_RANGE(REFUSAL),
    /** A ResourceQuota has no room for the object, or wants a request or a limit that it lacks. */
    RESOURCE_QUOTA(REFUSAL),
    /** An admission policy denies the request, or warns of it. */
    ADMISSION_POLICY(REFUSAL),
    /** A field is not in the schema, and is left out. */
    UNKNOWN_FIELD(WARNING),
    /** A field of the live object is not in the schema, and is left out. A cluster says nothing of that. */
    UNKNOWN_LIVE_FIELD(WARNING),

    /** A key has no value, which a creation takes and a server-side apply refuses. */
    NULL_FIELD(WARNING),
    /** The outcome depends on a feature gate, or on how the cluster is set up. */
    DEPENDS_ON_CLUSTER(WARNING),
    /** No release of Kubernetes was chosen, and only one after the default accepts this. */
    LATER_RELEASE(WARNING),
    /** The release still takes this, and has deprecated it. */
    DEPRECATED(WARNING),
    /** A cluster takes this, and warns that it probably does not do what was meant. */
    LIKELY_MISTAKE(WARNING),
    /** A cluster takes the workload, and then refuses its Pods or their claims. */
    PODS_REFUSED(WARNING),
    /** With the other objects of the change, and all replicas, a ResourceQuota has no room for this one. */
    QUOTA_EXCEEDED(WARNING),
    /** Another Service has the same node port. */
    NODE_PORT_TAKEN(WARNING),
    /** Ownership could not be tracked, or not be taken over from a client-side apply. */
    OWNERSHIP_LOST(WARNING),
    /** A file does not parse, or is past a limit. */
    UNREADABLE_FILE(REFUSAL),
    /** A map has a key twice, and its first value is lost. */
    DUPLICATE_KEY(WARNING),
    /** kubectl would refuse this YAML, or read it in another way. */
    NOT_READ_BY_KUBECTL(WARNING),
    /** The same object is there twice. */
    DUPLICATE_OBJECT(WARNING),
    /** Two CRDs of one name differ, and only one of them is used. */
    CONFLICTING_CRDS(WARNING),
    /** A CRD among the inputs is broken, so it is not used as a schema. */
    UNUSABLE_CRD(WARNING),
    /** A source holds no object. */
    NO_OBJECTS(NOT_CHECKED),
    /** The user has excluded a file. */
    EXCLUDED_FILE(NOTE),
    /** A file in a folder is not named as a manifest is. */
    OTHER_FILE(NOTE),
    /** A file or a folder in a folder is hidden. */
    HIDDEN_PATH(NOTE),
    /** A file was read, and holds no document. */
    EMPTY_FILE(NOTE),
    /** A document in a folder is a kustomization, or one of its patches, configs or generators' files. */
    KUSTOMIZE_CONFIG(NOTE),
    /** A file in a folder belongs to a Helm chart. */
    CHART_FILE(NOTE),
    /** A file in a folder is YAML or JSON, and nothing in it looks like a Kubernetes object. */
    NO_MANIFEST(NOTE),
    /** The deployer does not apply a manifest, or runs it as a hook. */
    NOT_APPLIED(NOTE),
    /** The deployer deletes the object, and creates it again. */
    RECREATED(WARNING),
    /** The manifests lack a live object, which the deployer leaves. */
    NOT_PRUNED(WARNING),
    /** Some values are encrypted with SOPS. */
    ENCRYPTED(NOT_CHECKED),
    /** A value holds a variable that is yet to be substituted. */
    UNSUBSTITUTED(NOT_CHECKED),
    /** Something that the deployer goes by could not be read, or is not followed. */
    UNKNOWN_SETTING(NOT_CHECKED),
    /** There is no schema for the kind. */
    UNKNOWN_KIND(NOT_CHECKED),
    /** The release of Kubernetes is not a bundled one, so the rules are those of the nearest. */
    UNKNOWN_RELEASE(NOT_CHECKED),
    /** Some rules or plugins were not run. */
    PARTLY_CHECKED(NOT_CHECKED),
    /** Admission reads other objects, which could not be read. */
    UNKNOWN_OBJECTS(NOT_CHECKED),
    /** An admission policy needs to know who asks, or what that user may do. */
    UNKNOWN_USER(NOT_CHECKED),
    /** A cluster would call admission webhooks. This alone fails no check. */
    WEBHOOKS(NOT_CHECKED),
    /** It is not known what a conversion to another version does. */
    UNKNOWN_CONVERSION(NOT_CHECKED),
    /** The live object has no managedFields. */
    UNKNOWN_OWNERS(NOT_CHECKED),
    /** Nothing can be said of what an apply does to the object. */
    NOT_PREVIEWED(NOT_CHECKED),
    /** Nothing can be said of the object without its kind's conversion webhook. */
    NEEDS_WEBHOOK(NOT_CHECKED),
    /** A snapshot did not look for the object, which is taken to be new. */
    ASSUMED_NEW(NOT_CHECKED),
    /** Objects such as those of the manifests were not searched for ones to prune. */
    NOT_SEARCHED(NOT_CHECKED),
    /** Other kinds or namespaces could not be searched for objects to prune. */
    OUT_OF_REACH(NOT_CHECKED),
    /** A client-side apply with pruning passes over a manifest, or over an object that the manifests no longer have. */
    LEFT_BY_KUBECTL(WARNING),
    /** A folder has a kustomization, and its files were taken as they are. */
    NOT_BUILT(NOT_CHECKED),
    /** A namespace is neither in the cluster nor in the manifests. */
    MISSING_NAMESPACE(WARNING),
    /** A field that is to be ignored is in no object. */
    UNUSED_IGNORE(WARNING),
    /** An object is compared with one of another name. */
    RENAMED(NOTE),
    /** A manifest starts or ceases to state a default that another manager often sets. */
    STATED_DEFAULT(NOTE),
    /** A three-way apply leaves a field as others changed it. */
    YIELDED(NOTE),

    /** The server would store the same content with a new time or generation. */
    STORED_AGAIN(NOTE);

    private final Diagnostic.Severity severity;

    Code(Diagnostic.Severity severity) {
        this.severity = severity;
    }

    /** The name in reports, such as {@code invalid-object}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Diagnostic.Severity severity() {
        return severity;
    }
}
