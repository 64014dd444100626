package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.DownwardApi;
import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules for the volumes whose files the kubelet writes: secret, configMap, downwardAPI and projected. */
final class Projections {
    private static final int ALL_PERMISSIONS = 0b111_111_111;
    private static final Format BUNDLE_NAME = new Format(
            "a DNS name, with or without a signer's name and ':' before it",
            name -> Names.DNS_SUBDOMAIN.allows(name.substring(name.lastIndexOf(':') + 1)));

    private static final long HOUR = 3600;
    private static final long DAY = 24 * HOUR;

    private Projections() {}

    static void validateKeyVolume(Field volume, String nameField) {
        validateMode(volume.get("defaultMode"));
        validateKeys(volume, nameField);
    }

    static void validateDownwardApiVolume(Field volume) {
        validateMode(volume.get("defaultMode"));
        validateDownwardApi(volume);
    }

    static void validateProjectedVolume(Field volume) {
        validateMode(volume.get("defaultMode"));
        List<Field> paths = new ArrayList<>();
        for (Field source : volume.get("sources").items()) {
            source.union(
                            "secret",
                            "configMap",
                            "downwardAPI",
                            "serviceAccountToken",
                            "clusterTrustBundle",
                            "podCertificate")
                    .atMostOne(source)
                    .chosen()
                    .forEach(projection -> paths.addAll(validateProjection(projection, volume)));
        }
        Map<String, Field> firsts = new HashMap<>();
        for (Field path : paths) {
            Field first = path.isEmpty() ? null : firsts.putIfAbsent(path.text(), path);
            if (first != null) {
                path.causeAt(volume).invalid("another file of this volume has this path", first, path);
            }
        }
    }

    /** Returns the paths that must be unique in the volume. A token's need not be. */
    private static List<Field> validateProjection(Field projection, Field volume) {
        switch (projection.name()) {
            case "secret", "configMap" -> validateKeys(projection, "name");
            case "downwardAPI" -> validateDownwardApi(projection);
            case "clusterTrustBundle" -> {
                return validateTrustBundle(projection);
            }
            case "podCertificate" -> {
                return validatePodCertificate(projection);
            }
            default -> {
                projection.get("expirationSeconds").between(600, 1L << 32);
                Field path = projection.get("path").causeAt(volume, "path").required();
                if (!path.isKept()) {
                    validatePath(path);
                }
                return List.of();
            }
        }
        return projection.get("items").items().stream()
                .map(item -> item.get("path"))
                .toList();
    }

    private static void validateKeys(Field source, String nameField) {
        source.get(nameField).required();
        for (Field item : source.get("items").items()) {
            item.get("key").required();
            validatePath(item.get("path"));
            validateMode(item.get("mode"));
        }
    }

    /** The server's causes leave out which item it is. */
    private static void validateDownwardApi(Field source) {
        for (Field item : source.get("items").items()) {
            Field file = item.causeAt(source);
            validatePath(file.get("path"));
            validateMode(file.get("mode"));
            file.union("fieldRef", "resourceFieldRef").atLeastOne().atMostOne(file.as(Reason.INVALID));
            if (file.get("fieldRef").isSet()) {
                DownwardApi.validateFieldRef(file.get("fieldRef"), true);
            } else {
                DownwardApi.validateResourceRef(file.get("resourceFieldRef"), true);
            }
        }
    }

    static void validatePath(Field path) {
        path.required().matches(RelativePaths.NOT_RESERVED);
    }

    private static void validateMode(Field mode) {
        mode.must(
                mode.number() >= 0 && mode.number() <= ALL_PERMISSIONS,
                "must be from 0 to 511, which is 0777 in octal");
    }

    private static List<Field> validateTrustBundle(Field bundle) {
        Field name = bundle.get("name");
        Field signer = bundle.get("signerName");
        bundle.union("name", "signerName").atLeastOne().atMostOne(bundle.as(Reason.INVALID));
        if (name.isSet() && !signer.isSet()) {
            name.required().matches(BUNDLE_NAME);
            bundle.get("labelSelector").as(Reason.INVALID).forbidden("together with name");
        } else if (signer.isSet() && !name.isSet()) {
            signer.required().matches(Names.SIGNER_NAME);
            LabelSelectors.validate(bundle.get("labelSelector"));
        }
        Projections.validatePath(bundle.get("path"));
        return List.of(bundle.get("path"));
    }

    private static List<Field> validatePodCertificate(Field certificate) {
        Field signer = certificate.get("signerName").required().matches(Names.SIGNER_NAME);
        certificate
                .get("keyType")
                .orZero()
                .oneOf("RSA3072", "RSA4096", "ECDSAP256", "ECDSAP384", "ECDSAP521", "ED25519");
        boolean isBuiltIn = ("." + signer.text().split("/", 2)[0]).endsWith(".kubernetes.io");
        certificate.get("maxExpirationSeconds").between(HOUR, isBuiltIn ? DAY : 91 * DAY);
        List<Field> paths = certificate
                .union("credentialBundlePath", "keyPath", "certificateChainPath")
                .atLeastOne()
                .chosen();
        paths.forEach(Projections::validatePath);
        return paths;
    }
}
