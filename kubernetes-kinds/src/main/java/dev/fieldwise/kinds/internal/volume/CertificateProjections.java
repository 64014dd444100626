package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.SignerNames;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.List;

/** The rules for the projections of certificates. Each returns the paths of the files that it writes. */
final class CertificateProjections {
    private static final Format BUNDLE_NAME = new Format(
            "a DNS name, with or without a signer's name and ':' before it",
            name -> Names.DNS_SUBDOMAIN.allows(name.substring(name.lastIndexOf(':') + 1)));

    private static final long HOUR = 3600;
    private static final long DAY = 24 * HOUR;

    private CertificateProjections() {}

    static List<Field> validateTrustBundle(Field bundle) {
        Field name = bundle.get("name");
        Field signer = bundle.get("signerName");
        bundle.union("name", "signerName").atLeastOne().atMostOne(bundle.as(Reason.INVALID));
        if (name.isSet() && !signer.isSet()) {
            name.required().matches(BUNDLE_NAME);
            bundle.get("labelSelector").as(Reason.INVALID).forbidden("together with name");
        } else if (signer.isSet() && !name.isSet()) {
            signer.required().matches(SignerNames.FORMAT);
            LabelSelectors.validate(bundle.get("labelSelector"));
        }
        Projections.validatePath(bundle.get("path"));
        return List.of(bundle.get("path"));
    }

    static List<Field> validatePodCertificate(Field certificate) {
        String signer = certificate
                .get("signerName")
                .required()
                .matches(SignerNames.FORMAT)
                .text();
        certificate
                .get("keyType")
                .orZero()
                .oneOf("RSA3072", "RSA4096", "ECDSAP256", "ECDSAP384", "ECDSAP521", "ED25519");
        boolean isBuiltIn = ("." + signer.split("/", 2)[0]).endsWith(".kubernetes.io");
        certificate.get("maxExpirationSeconds").between(HOUR, isBuiltIn ? DAY : 91 * DAY);
        List<Field> paths = certificate
                .union("credentialBundlePath", "keyPath", "certificateChainPath")
                .atLeastOne()
                .chosen();
        paths.forEach(Projections::validatePath);
        return paths;
    }
}
