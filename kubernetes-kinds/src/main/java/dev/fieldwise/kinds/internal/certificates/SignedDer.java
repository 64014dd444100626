package dev.fieldwise.kinds.internal.certificates;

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
    private static final int BIT_STRING = 0x03;
    private static final int SEQUENCE = 0x30;

    /** The JDK's names for the usual algorithms, by the bytes of their object identifiers. */
    private static final Map<String, Algorithm> ALGORITHMS = Map.of(
            "2a864886f70d01010b", new Algorithm("SHA256withRSA", "RSA"),
            "2a864886f70d01010c", new Algorithm("SHA384withRSA", "RSA"),
            "2a864886f70d01010d", new Algorithm("SHA512withRSA", "RSA"),
            "2a8648ce3d040302", new Algorithm("SHA256withECDSA", "EC"),
            "2a8648ce3d040303", new Algorithm("SHA384withECDSA", "EC"),
            "2a8648ce3d040304", new Algorithm("SHA512withECDSA", "EC"),
            "2b6570", new Algorithm("Ed25519", "Ed25519"));

    private final Element body;
    private final Element identifier;
    private final Element signature;

    private SignedDer(Element body, Element identifier, Element signature) {
        this.body = body;
        this.identifier = identifier;
        this.signature = signature;
    }

    static Optional<SignedDer> read(ByteBuffer der) {
        try {
            ByteBuffer parts = Element.next(der.duplicate()).expect(SEQUENCE).content();
            Element body = Element.next(parts).expect(SEQUENCE);
            Element identifier =
                    Element.next(Element.next(parts).expect(SEQUENCE).content());
            return Optional.of(
                    new SignedDer(body, identifier, Element.next(parts).expect(BIT_STRING)));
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
        Element.next(fields);
        Element.next(fields);
        return new X509EncodedKeySpec(bytes(Element.next(fields).whole()));
    }

    private static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }

    private record Algorithm(String signature, String key) {}

    /** A tag and a length, which make up the header, and then the content. */
    private record Element(ByteBuffer encoding, int headerLength) {
        static Element next(ByteBuffer input) {
            int start = input.position();
            require(input.remaining() >= 2);
            long length = Byte.toUnsignedInt(input.get(start + 1));
            int header = 2;
            if (length >= 0x80) {
                header += (int) length - 0x80;
                require(header <= 6 && header <= input.remaining());
                length = 0;
                for (int index = 2; index < header; index++) {
                    length = length << 8 | Byte.toUnsignedInt(input.get(start + index));
                }
            }
            require(header + length <= input.remaining());
            int size = header + (int) length;
            input.position(start + size);
            return new Element(input.slice(start, size), header);
        }

        Element expect(int tag) {
            require(encoding.get(0) == tag);
            return this;
        }

        ByteBuffer whole() {
            return encoding.duplicate();
        }

        ByteBuffer content() {
            return whole().position(headerLength).slice();
        }

        private static void require(boolean holds) {
            if (!holds) {
                throw new IllegalArgumentException("not DER");
            }
        }
    }
}
