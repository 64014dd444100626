package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.common.DownwardApi;
import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Alphabet;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.stream.Stream;

/** The validation of a container's variables. */
final class Environment {
    private static final Format NAME = new Format("printable ASCII other than '='", Alphabet.of(" -<>-~")::spells);

    private static final Format STRICT_NAME = Format.pattern(
            Integer.MAX_VALUE,
            "letters, digits, '_', '-' and '.', with neither a digit nor '..' at the start",
            "(?!\\.$|\\.\\.)[-._a-zA-Z][-._a-zA-Z0-9]*");

    private Environment() {}

    static void validate(Field container, PodContext pod) {
        Format format = allowsAnyName(pod) ? NAME : STRICT_NAME;
        for (Field variable : container.get("env").items()) {
            variable.get("name").required().matches(format);
            Field source = variable.get("valueFrom");
            if (source.isSet()) {
                variable.union("value", "valueFrom").atMostOne(source.as(Reason.INVALID));
                validateSource(source, pod);
            }
        }
        Field sources = container.get("envFrom");
        for (Field source : sources.items()) {
            source.get("prefix").matches(format);
            Field cause = sources.as(Reason.INVALID);
            for (Field reference :
                    source.union("configMapRef", "secretRef").exactlyOne(cause).chosen()) {
                Field name = reference.get("name").required();
                name.withText(Names.completed(name.text())).matches(Names.DNS_SUBDOMAIN);
            }
        }
    }

    /** Without the gate, a pod must keep one of the names that need it. */
    private static boolean allowsAnyName(PodContext pod) {
        return pod.spec().isOn(FeatureGate.RELAXED_ENVIRONMENT_VARIABLE_VALIDATION)
                || Stream.of("*.env.name", "*.envFrom.prefix")
                        .anyMatch(path -> pod.had(
                                path,
                                name -> !STRICT_NAME.allows(name.asText())
                                        && PodPaths.any(pod.spec().json(), path, name::equals)));
    }

    private static void validateSource(Field source, PodContext pod) {
        Field cause = source.as(Reason.INVALID);
        source.union("fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef")
                .exactlyOne(cause);
        DownwardApi.validateFieldRef(source.get("fieldRef"), false);
        DownwardApi.validateResourceRef(source.get("resourceFieldRef"), false);
        source.get("configMapKeyRef").ifSet(Environment::validateKeyRef);
        source.get("secretKeyRef").ifSet(Environment::validateKeyRef);
        source.get("fileKeyRef").ifSet(reference -> validateFileRef(reference, pod));
    }

    private static void validateKeyRef(Field reference) {
        reference.get("name").as(Reason.INVALID).required().matches(Names.DNS_SUBDOMAIN);
        reference.get("key").required().matches(Names.CONFIG_KEY);
    }

    private static void validateFileRef(Field reference, PodContext pod) {
        reference.get("key").required().matches(NAME);
        reference.get("path").required().matches(RelativePaths.NO_BACKSTEPS);
        Field volume = reference.get("volumeName").required().matches(Names.DNS_LABEL);
        volume.as(pod.volumes().contains(volume.text()) ? Reason.INVALID : Reason.NOT_FOUND)
                .must(pod.emptyDirs().contains(volume.text()), "must name an emptyDir volume of the pod");
    }
}
