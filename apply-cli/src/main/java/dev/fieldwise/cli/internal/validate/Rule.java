package dev.fieldwise.cli.internal.validate;

import java.util.Locale;

/** A sort of finding. Programs rely on the ids. */
enum Rule {
    INVALID_OBJECT(
            "A cluster would refuse this object",
            "Correct the field. For a cluster that allows more than a stock one, pass --schema or --feature-gates."),
    UNREADABLE_FILE(
            "The file cannot be read as YAML or JSON",
            "None of its objects was checked. Correct the syntax, or render the file first if it is a template."),
    UNKNOWN_KIND(
            "There is no schema for this kind",
            "Correct the kind and its apiVersion, or pass the CustomResourceDefinition with --schema."),
    DUPLICATE_OBJECT(
            "The object is there twice",
            "The one that is applied last replaces the other. Remove one, or validate each cluster's files apart."),
    DUPLICATE_KEY("A map has the same key twice", "Only the last value counts. Remove the other."),
    NOT_READ_BY_KUBECTL("kubectl would not read this YAML", "Remove what the message names."),
    PARTLY_CHECKED(
            "Some of the rules for this object were not run",
            "Correct the schema's rule, or try the object on a cluster."),
    NO_OBJECTS("There is no object to validate", "Check the path, and that the files end in .yaml, .yml or .json."),
    DEPENDS_ON_CLUSTER(
            "The outcome depends on the cluster",
            "A cluster may refuse the object or drop a field, depending on its release and set-up. Check that yours has what the message names.");

    private final String summary;
    private final String advice;

    Rule(String summary, String advice) {
        this.summary = summary;
        this.advice = advice;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String summary() {
        return summary;
    }

    String advice() {
        return advice;
    }
}
