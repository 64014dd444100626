package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.List;
import org.eclipse.jetty.util.ssl.SslContextFactory;

/** The server's key, and its certificate with those that vouch for it. */
public record Tls(PrivateKey key, List<X509Certificate> chain) {
    /** The chain as a kubeconfig holds it. */
    public String authorityData() throws GeneralSecurityException {
        StringBuilder pem = new StringBuilder();
        for (X509Certificate certificate : chain) {
            pem.append("-----BEGIN CERTIFICATE-----\n")
                    .append(Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(certificate.getEncoded()))
                    .append("\n-----END CERTIFICATE-----\n");
        }
        return Base64.getEncoder().encodeToString(pem.toString().getBytes(UTF_8));
    }

    public SslContextFactory.Server contextFactory() throws GeneralSecurityException, IOException {
        KeyStore keys = KeyStore.getInstance("PKCS12");
        keys.load(null, null);
        keys.setKeyEntry("server", key, new char[0], chain.toArray(X509Certificate[]::new));
        SslContextFactory.Server factory = new SslContextFactory.Server();
        factory.setKeyStore(keys);
        factory.setKeyStorePassword("");
        return factory;
    }

    @Override
    public String toString() {
        return "Tls[" + chain.get(0).getSubjectX500Principal() + "]";
    }
}
