package dev.fieldwise.server.internal.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.kinds.internal.certificates.PemBlock;
import java.io.IOException;
import java.net.InetAddress;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;

/**
 * A server's side of TLS.
 *
 * @param authorityData the certificate and those that vouch for it, as a kubeconfig holds them
 */
public record Tls(SSLContext context, String authorityData) {
    /** With a new key, which never leaves memory. */
    public static Tls selfSigned(InetAddress address) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            KeyPair keys = generator.generateKeyPair();
            return create(keys.getPrivate(), List.of(SelfSignedCertificate.of(keys, address)));
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("this JVM cannot make a certificate: " + e.getMessage(), e);
        }
    }

    /** With a given key. It throws an {@link IllegalArgumentException} if that cannot be used. */
    public static Tls of(PrivateKey key, List<X509Certificate> chain) {
        try {
            requireKeyOf(chain.get(0), key);
            return create(key, chain);
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalArgumentException("the key or its certificates cannot be used: " + e.getMessage(), e);
        }
    }

    private static Tls create(PrivateKey key, List<X509Certificate> chain)
            throws GeneralSecurityException, IOException {
        // PKCS #12 would spend 20,000 rounds of hashing on a store that is never saved.
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setKeyEntry("server", key, new char[0], chain.toArray(X509Certificate[]::new));
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, new char[0]);
        SSLContext context = SSLContext.getInstance("TLS");
        // No client shows a certificate, and null would load all the authorities that Java trusts.
        context.init(keys.getKeyManagers(), new TrustManager[0], null);
        return new Tls(context, authorityData(chain));
    }

    private static String authorityData(List<X509Certificate> chain) throws GeneralSecurityException {
        StringBuilder pem = new StringBuilder();
        for (X509Certificate certificate : chain) {
            pem.append(PemBlock.print("CERTIFICATE", certificate.getEncoded()));
        }
        return Base64.getEncoder().encodeToString(pem.toString().getBytes(UTF_8));
    }

    private static void requireKeyOf(X509Certificate certificate, PrivateKey key) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA")
                .getOrDefault(key.getAlgorithm(), key.getAlgorithm()));
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(certificate.getPublicKey());
        if (!signature.verify(signed)) {
            throw new GeneralSecurityException("the key is not that of the first certificate");
        }
    }
}
