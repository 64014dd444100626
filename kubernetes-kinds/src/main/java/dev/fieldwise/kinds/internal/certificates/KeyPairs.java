package dev.fieldwise.kinds.internal.certificates;

import static dev.fieldwise.kinds.internal.certificates.DerElement.BIT_STRING;
import static dev.fieldwise.kinds.internal.certificates.DerElement.INTEGER;
import static dev.fieldwise.kinds.internal.certificates.DerElement.OCTET_STRING;
import static dev.fieldwise.kinds.internal.certificates.DerElement.SEQUENCE;
import static dev.fieldwise.kinds.internal.certificates.DerElement.bytes;

import dev.fieldwise.model.internal.rules.Field;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Warns of a TLS Secret that holds no certificate with its private key. It reads the DER itself, since the JDK refuses
 * certificates that the server takes, such as one with no issuer, and reads only one of the three forms of a key.
 */
public final class KeyPairs {
    // Object identifiers, by their bytes.
    private static final String RSA = "2a864886f70d010101";
    private static final String EC = "2a8648ce3d0201";
    private static final String ED25519 = "2b6570";

    /** P-224, P-256, P-384 and P-521. */
    private static final Set<String> CURVES = Set.of("2b81040021", "2a8648ce3d030107", "2b81040022", "2b81040023");

    private static final int EXPLICIT_VERSION = 0xa0;

    /** The number is the modulus of an RSA key, and the secret of an EC key. */
    private record Key(String algorithm, BigInteger number, DerElement encoding) {}

    private KeyPairs() {}

    /** Only the first fault counts, and only the first certificate and the first key. */
    public static void warn(Field certificate, Field key) {
        Optional<DerElement> publicKey = read(certificate, "CERTIFICATE"::equals, KeyPairs::publicKeyIn);
        if (publicKey.isEmpty()) {
            certificate.warn("holds no usable certificate in PEM, so the Secret is no key pair");
            return;
        }
        Optional<Key> privateKey =
                read(key, type -> type.equals("PRIVATE KEY") || type.endsWith(" PRIVATE KEY"), KeyPairs::privateKey);
        if (privateKey.isEmpty()) {
            key.warn("holds no unencrypted RSA, ECDSA or Ed25519 private key in PEM, so the Secret is no key pair");
        } else if (!match(publicKey.get(), privateKey.get())) {
            key.warn("is not the private key of the first certificate in tls.crt");
        }
    }

    private static <T> Optional<T> read(Field pem, Predicate<String> isWanted, Function<DerElement, T> reader) {
        try {
            return PemBlock.allIn(pem.bytes()).stream()
                    .filter(block -> isWanted.test(block.type()))
                    .findFirst()
                    .map(block -> reader.apply(DerElement.next(block.content())));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private static DerElement publicKeyIn(DerElement certificate) {
        List<DerElement> fields = certificate.parts(3).get(0).parts(6);
        int serial = fields.get(0).tag() == EXPLICIT_VERSION ? 1 : 0;
        DerElement.require(
                fields.size() > serial + 5 && number(fields.get(serial)).signum() >= 0);
        DerElement publicKey = fields.get(serial + 5);
        List<DerElement> algorithm = publicKey.parts(2).get(0).parts(1);
        DerElement.require(!identifier(algorithm.get(0)).equals(EC)
                || CURVES.contains(identifier(algorithm.get(algorithm.size() - 1))));
        return publicKey;
    }

    /** What follows the version tells PKCS #1, SEC 1 and PKCS #8 apart. */
    private static Key privateKey(DerElement key) {
        List<DerElement> fields = key.parts(2);
        DerElement second = fields.get(1);
        if (second.tag() == INTEGER) {
            return new Key(RSA, number(second), key);
        } else if (second.tag() == OCTET_STRING) {
            return new Key(EC, new BigInteger(1, bytes(second.content())), key);
        }
        String algorithm = identifier(second.parts(1).get(0));
        if (algorithm.equals(ED25519)) {
            return new Key(ED25519, BigInteger.ZERO, key);
        }
        DerElement inner =
                DerElement.next(key.parts(3).get(2).expect(OCTET_STRING).content());
        DerElement.require((algorithm.equals(RSA) || algorithm.equals(EC))
                && inner.parts(2).get(1).tag() != SEQUENCE);
        return privateKey(inner);
    }

    private static boolean match(DerElement publicKey, Key key) {
        List<DerElement> parts = publicKey.parts(2);
        if (!identifier(parts.get(0).parts(1).get(0)).equals(key.algorithm())) {
            return false;
        }
        try {
            if (key.algorithm().equals(RSA)) {
                // The first byte of a bit string counts its unused bits.
                DerElement numbers = DerElement.next(
                        parts.get(1).expect(BIT_STRING).content().position(1));
                return number(numbers.parts(2).get(0)).equals(key.number());
            }
            return verifiesOwnSignature(new X509EncodedKeySpec(bytes(publicKey.whole())), key);
        } catch (IllegalArgumentException
                | InvalidKeyException
                | InvalidKeySpecException
                | ProviderException malformed) {
            return false;
        } catch (GeneralSecurityException unsupported) {
            return true; // the JDK cannot sign on P-224
        }
    }

    private static boolean verifiesOwnSignature(X509EncodedKeySpec encoded, Key key) throws GeneralSecurityException {
        KeyFactory keys = KeyFactory.getInstance(key.algorithm().equals(EC) ? "EC" : "Ed25519");
        PublicKey publicKey = keys.generatePublic(encoded);
        Signature signature = Signature.getInstance(key.algorithm().equals(EC) ? "SHA256withECDSA" : "Ed25519");
        signature.initSign(keys.generatePrivate(
                publicKey instanceof ECPublicKey onCurve
                        ? new ECPrivateKeySpec(key.number(), onCurve.getParams())
                        : new PKCS8EncodedKeySpec(bytes(key.encoding().whole()))));
        byte[] signed = signature.sign();
        signature.initVerify(publicKey);
        return signature.verify(signed);
    }

    private static BigInteger number(DerElement integer) {
        return new BigInteger(bytes(integer.expect(INTEGER).content()));
    }

    private static String identifier(DerElement element) {
        return HexFormat.of().formatHex(bytes(element.content()));
    }
}
