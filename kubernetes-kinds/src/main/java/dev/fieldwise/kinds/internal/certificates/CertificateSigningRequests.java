package dev.fieldwise.kinds.internal.certificates;

import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Ages;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Kubernetes does to a CertificateSigningRequest. */
public final class CertificateSigningRequests implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL
                .unowned("/spec")
                .unownedThroughStatus("/status/conditions")
                .selectableBy("spec.signerName")
                .nameFormat(Names.PATH_SEGMENT)
                .columns(CertificateSigningRequests::columns);
    }

    @Override
    public List<String> subresources(Features features) {
        return List.of("approval");
    }

    /** The server puts in who is asking, which is not known here, and ignores every later change of the spec. */
    @Override
    public void prepare(PendingWrite write, Field request) {
        if (write.isCreation()) {
            write.object().withObjectProperty("spec").remove(List.of("username", "uid", "groups", "extra"));
        } else {
            Members.copy("spec", write.before(), write.object());
        }
    }

    @Override
    public void prepareStatus(PendingWrite write, Features features) {
        RequestConditions.prepare(write);
    }

    @Override
    public void validate(Field request) {
        if (!request.isCreation()) {
            return;
        }
        Field spec = request.get("spec");
        validateRequest(spec.get("request"));
        Field signer = spec.get("signerName").required().matches(Names.SIGNER_NAME);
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

    @Override
    public List<String> unownedThrough(String approval) {
        return List.of("/spec", "/status/certificate");
    }

    @Override
    public void prepareThrough(String approval, PendingWrite write, Features features) {
        Members.copy("spec", write.before(), write.object());
        Members.copy(
                "certificate", write.before().path("status"), write.object().withObjectProperty("status"));
        RequestConditions.fillTimes(write);
    }

    @Override
    public void validateThrough(String approval, Field request) {
        RequestConditions.validateApproval(request.at("status.conditions"));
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

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.AGE,
                Column.text("SignerName", "spec.signerName", Column.NONE),
                Column.text("Requestor", "spec.username"),
                Column.of(
                        "RequestedDuration",
                        row -> row.has("spec.expirationSeconds")
                                ? Ages.of(row.number("spec.expirationSeconds"))
                                : Column.NONE),
                Column.of("Condition", CertificateSigningRequests::state));
    }

    private static String state(Row request) {
        return Stream.of("Denied", "Approved")
                        .filter(request::holds)
                        .findFirst()
                        .orElse("Pending")
                + (request.holds("Failed") ? ",Failed" : "")
                + (request.has("status.certificate") ? ",Issued" : "");
    }
}
