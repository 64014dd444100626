package dev.fieldwise.admission.internal.podsecurity;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.admission.internal.podsecurity.Standard.Level;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Fault;
import dev.fieldwise.model.internal.check.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the labels of a namespace ask of its Pods. */
record SecurityLabels(JsonNode labels) {
    static final String PREFIX = "pod-security.kubernetes.io/";

    private static final Pattern VERSION = Pattern.compile("v1\\.(0|[1-9]\\d{0,17})");

    static SecurityLabels of(JsonNode namespace) {
        return new SecurityLabels(namespace.path("metadata").path("labels"));
    }

    static JsonPointer placeOf(String label) {
        return JsonPointer.compile("/metadata/labels").appendProperty(PREFIX + label);
    }

    /** A level that is misspelt lets no Pod through that a right one would stop. */
    Standard enforced() {
        Level level = has("enforce") ? level("enforce").orElse(Level.RESTRICTED) : Level.PRIVILEGED;
        return new Standard(level, minor("enforce-version").orElse(Standard.LATEST));
    }

    /** With no label of its own it is the enforced level, so that a workload hears what will refuse its Pods. */
    Standard warned() {
        Optional<Level> enforced = has("warn") ? Optional.empty() : level("enforce");
        String version = enforced.isPresent() && !has("warn-version") ? "enforce-version" : "warn-version";
        return new Standard(
                enforced.or(() -> level("warn")).orElse(Level.PRIVILEGED),
                minor(version).orElse(Standard.LATEST));
    }

    /** The labels whose value is neither a level nor a version. */
    List<Fault> faults() {
        List<Fault> faults = new ArrayList<>();
        for (String mode : List.of("enforce", "audit", "warn")) {
            if (has(mode) && level(mode).isEmpty()) {
                faults.add(fault(mode, "privileged, baseline or restricted"));
            }
            if (has(mode + "-version") && minor(mode + "-version").isEmpty()) {
                faults.add(fault(mode + "-version", "latest, or a release such as v1.34"));
            }
        }
        return faults;
    }

    private Fault fault(String label, String wanted) {
        return new Fault(placeOf(label), "must be " + wanted, "metadata.labels[" + PREFIX + label + "]");
    }

    private boolean has(String label) {
        return labels.has(PREFIX + label);
    }

    private String text(String label) {
        return Members.text(labels, PREFIX + label);
    }

    private Optional<Level> level(String label) {
        return Optional.ofNullable(
                switch (text(label)) {
                    case "privileged" -> Level.PRIVILEGED;
                    case "baseline" -> Level.BASELINE;
                    case "restricted" -> Level.RESTRICTED;
                    default -> null;
                });
    }

    private OptionalLong minor(String label) {
        Matcher version = VERSION.matcher(text(label));
        if (version.matches()) {
            return OptionalLong.of(Long.parseLong(version.group(1)));
        }
        return text(label).equals("latest") ? OptionalLong.of(Standard.LATEST) : OptionalLong.empty();
    }
}
