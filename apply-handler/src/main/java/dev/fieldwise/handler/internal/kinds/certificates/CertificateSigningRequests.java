package dev.fieldwise.handler.internal.kinds.certificates;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Format;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Traits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Kubernetes does to a CertificateSigningRequest. */
public final class CertificateSigningRequests implements Strategy {
    private static final Format SIGNER_NAME = new Format(
            571,
            "a domain with a dot, '/' and a name in lower case, such as example.com/signer",
            CertificateSigningRequests::isSignerName);

    @Override
    public Traits traits() {
        return Traits.USUAL.unownedThroughStatus("/status/conditions").selectableBy("spec.signerName");
    }

    /** The server puts in who is asking, which is not known here, and ignores every later change of the spec. */
    @Override
    public void prepare(Revision revision, Field request) {
        if (revision.isCreation()) {
            revision.object().withObjectProperty("spec").remove(List.of("username", "uid", "groups", "extra"));
        } else {
            Members.copy("spec", revision.before(), revision.object());
        }
        disownSpec(revision.metadata());
    }

    @Override
    public void prepareStatus(Revision revision) {
        RequestConditions.prepare(revision);
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.PATH_SEGMENT);
    }

    @Override
    public void validate(Field request) {
        if (!request.isCreation()) {
            return;
        }
        Field spec = request.get("spec");
        validateRequest(spec.get("request"));
        Field signer = spec.get("signerName").required().matches(SIGNER_NAME);
        signer.must(!signer.is("kubernetes.io/legacy-unknown"), "the legacy signer takes no new requests");
        spec.get("usages").required().unique().items().forEach(Field::supported);
        spec.get("expirationSeconds").atLeast(600);
    }

    @Override
    public void validateStatus(Field request) {
        RequestConditions.validate(request.at("status.conditions"));
        Field certificate = request.at("status.certificate");
        if (!certificate.old().isEmpty()) {
            certificate.as(Reason.FORBIDDEN).unchanged("cannot change once it is issued");
        } else if (!certificate.isEmpty()) {
            List<PemBlock> chain = PemBlock.allIn(certificate.bytes());
            certificate.must(
                    !chain.isEmpty() && chain.stream().allMatch(CertificateSigningRequests::isCertificate),
                    "must be one or more PEM blocks of the type CERTIFICATE, with no headers");
        }
    }

    /** Nobody owns any of the spec. */
    private static void disownSpec(ObjectNode metadata) {
        if (metadata.get("managedFields") instanceof ArrayNode entries) {
            entries.removeIf(entry -> entry.get("fieldsV1") instanceof ObjectNode fields
                    && fields.remove("f:spec") != null
                    && fields.isEmpty());
            if (entries.isEmpty()) {
                metadata.remove("managedFields");
            }
        }
    }

    /** Only the first PEM block counts. */
    private static void validateRequest(Field request) {
        Optional<SignedDer> signed = PemBlock.allIn(request.bytes()).stream()
                .findFirst()
                .filter(block -> block.type().equals("CERTIFICATE REQUEST"))
                .flatMap(block -> SignedDer.read(block.content()));
        if (signed.isEmpty()) {
            request.invalid("must be a PKCS #10 request, in a PEM block of the type CERTIFICATE REQUEST");
        } else if (signed.get().failsOwnSignature()) {
            request.invalid("must be signed with the key that it holds");
        }
    }

    private static boolean isCertificate(PemBlock block) {
        return block.type().equals("CERTIFICATE")
                && !block.hasHeaders()
                && SignedDer.read(block.content()).isPresent();
    }

    private static boolean isSignerName(String name) {
        String[] parts = name.split("/", -1);
        return parts.length == 2
                && parts[0].length() <= 253
                && parts[0].contains(".")
                && Stream.of(parts[0].split("\\.", -1)).allMatch(Names.DNS_LABEL::allows)
                && Stream.of(parts[1].split("\\.", -1)).allMatch(Names.DNS_SUBDOMAIN::allows);
    }
}
