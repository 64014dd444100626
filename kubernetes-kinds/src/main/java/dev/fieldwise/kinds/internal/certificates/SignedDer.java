package dev.fieldwise.kinds.internal.certificates;

import static dev.fieldwise.kinds.internal.certificates.DerElement.BIT_STRING;
import static dev.fieldwise.kinds.internal.certificates.DerElement.SEQUENCE;
import static dev.fieldwise.kinds.internal.certificates.DerElement.bytes;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** The outer shape that a certificate and a request for one share: a body, an algorithm and a signature. */
final class SignedDer {
    /** The JDK's names for the usual algorithms, by the bytes of their object identifiers. */
    private static final Map<String, Algorithm> ALGORITHMS = Map.of(
            "2a864886f70d01010b", new Algorithm("SHA256withRSA", "RSA"),
            "2a864886f70d01010c", new Algorithm("SHA384withRSA", "RSA"),
            "2a864886f70d01010d", new Algorithm("SHA512withRSA", "RSA"),
            "2a8648ce3d040302", new Algorithm("SHA256withECDSA", "EC"),
            "2a8648ce3d040303", new Algorithm("SHA384withECDSA", "EC"),
            "2a8648ce3d040304", new Algorithm("SHA512withECDSA", "EC"),
            "2b6570", new Algorithm("Ed25519", "Ed25519"));

    private final DerElement body;
    private final DerElement identifier;
    private final DerElement signature;

    private SignedDer(DerElement body, DerElement identifier, DerElement signature) {
        this.body = body;
        this.identifier = identifier;
        this.signature = signature;
    }

    static Optional<SignedDer> read(ByteBuffer der) {
        try {
            ByteBuffer parts = DerElement.next(der.duplicate()).expect(SEQUENCE).content();
            DerElement body = DerElement.next(parts).expect(SEQUENCE);
            DerElement identifier =
                    DerElement.next(DerElement.next(parts).expect(SEQUENCE).content());
            return Optional.of(
                    new SignedDer(body, identifier, DerElement.next(parts).expect(BIT_STRING)));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** Whether a request's own key shows its signature to be wrong. What the JDK cannot tell is taken on trust. */
    boolean failsOwnSignature() {
        Algorithm algorithm = ALGORITHMS.get(HexFormat.of().formatHex(bytes(identifier.content())));
        if (algorithm == null) {
            return false;
        }
        try {
            Signature verifier = Signature.getInstance(algorithm.signature());
            verifier.initVerify(KeyFactory.getInstance(algorithm.key()).generatePublic(publicKey()));
            verifier.update(body.whole());
            // The first byte of a bit string counts its unused bits.
            return !verifier.verify(bytes(signature.content().position(1)));
        } catch (GeneralSecurityException | RuntimeException unreadable) {
            return false;
        }
    }

    /** It follows the version and the subject. */
    private X509EncodedKeySpec publicKey() {
        ByteBuffer fields = body.content();
        DerElement.next(fields);
        DerElement.next(fields);
        return new X509EncodedKeySpec(bytes(DerElement.next(fields).whole()));
    }

    private record Algorithm(String signature, String key) {}
}
