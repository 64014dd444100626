package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules for references to a pod's own fields and resources, from a variable or a volume. */
public final class DownwardApi {
    private static final Pattern SUBSCRIPT = Pattern.compile("(?s)metadata\\.(annotations|labels)\\['(.*)']");
    private static final List<String> OF_BOTH = List.of("metadata.name", "metadata.namespace", "metadata.uid");
    private static final List<String> OF_VOLUMES = List.of("metadata.labels", "metadata.annotations");
    private static final List<String> OF_VARIABLES = List.of(
            "spec.nodeName",
            "spec.serviceAccountName",
            "status.hostIP",
            "status.hostIPs",
            "status.podIP",
            "status.podIPs");

    /** The server knows these as fields of a pod, and so has another reason for refusing them. */
    private static final List<String> OF_NEITHER = List.of("spec.restartPolicy", "spec.schedulerName", "status.phase");

    private static final List<String> BYTE_DIVISORS =
            List.of("1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei");

    private DownwardApi() {}

    public static void validateFieldRef(Field reference, boolean inVolume) {
        if (!reference.isSet()) {
            return;
        }
        Field path = reference.get("fieldPath").required();
        if (!path.isValid()) {
            return;
        }
        Matcher subscript = SUBSCRIPT.matcher(path.text());
        if (!reference.get("apiVersion").is("v1")) {
            reference.get("apiVersion").causeAt(path).invalid("must be \"v1\"");
        } else if (subscript.matches()) {
            String key = subscript.group(2);
            path.causeAt(reference)
                    .must(
                            Names.QUALIFIED_NAME.allows(
                                    subscript.group(1).equals("labels") ? key : key.toLowerCase(Locale.ROOT)),
                            "the key must be " + Names.QUALIFIED_NAME.description());
        } else if (!OF_BOTH.contains(path.text())) {
            // An old name of spec.nodeName.
            String name = path.is("spec.host") ? "spec.nodeName" : path.text();
            boolean isKnown = Stream.of(OF_VOLUMES, OF_VARIABLES, OF_NEITHER).anyMatch(names -> names.contains(name));
            path.withText(name)
                    .as(isKnown ? Reason.NOT_SUPPORTED : Reason.INVALID)
                    .oneOf(Stream.concat(OF_BOTH.stream(), (inVolume ? OF_VOLUMES : OF_VARIABLES).stream())
                            .toArray(String[]::new));
        }
    }

    public static void validateResourceRef(Field reference, boolean inVolume) {
        if (!reference.isSet()
                || (inVolume && !reference.get("containerName").required().isValid())) {
            return;
        }
        Field resource = reference.get("resource").required();
        if (!resource.text().matches("(?s)(requests|limits)\\.hugepages-.*")) {
            resource.oneOf(
                    "limits.cpu",
                    "limits.memory",
                    "limits.ephemeral-storage",
                    "requests.cpu",
                    "requests.memory",
                    "requests.ephemeral-storage");
        }
        Field divisor = reference.get("divisor");
        if (resource.isValid() && divisor.amount().signum() != 0) {
            divisor.as(Reason.INVALID)
                    .oneOf((resource.text().endsWith(".cpu") ? List.of("1m", "1") : BYTE_DIVISORS)
                            .toArray(String[]::new));
        }
    }
}
