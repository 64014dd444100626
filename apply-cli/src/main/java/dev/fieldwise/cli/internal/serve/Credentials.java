package dev.fieldwise.cli.internal.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.server.ApplyServerBuilder;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The flags for TLS and tokens, which are spelt as kube-apiserver's are. */
final class Credentials {
    private static final Pattern KEY = Pattern.compile("-----BEGIN PRIVATE KEY-----([^-]+)-");

    @Option(
            names = "--tls-cert-file",
            required = true,
            paramLabel = "FILE",
            description = "The server's certificate and its chain, in PEM.")
    String certificateFile = "";

    @Option(
            names = "--tls-private-key-file",
            required = true,
            paramLabel = "FILE",
            description = "Its key, in PEM and PKCS #8.")
    String keyFile = "";

    @Option(
            names = "--token-auth-file",
            required = true,
            paramLabel = "FILE",
            description = "Bearer tokens, one a line. What follows a comma is ignored.")
    String tokenFile = "";

    void secure(ApplyServerBuilder server, InputFiles files) {
        List<X509Certificate> chain = chain(files);
        List<String> tokens = files.lines(tokenFile).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.replaceFirst(",.*", "").strip())
                .toList();
        if (tokens.isEmpty() || tokens.contains("")) {
            throw new BadInputException(
                    tokenFile + ": it must have a token at the start of each line, and at least one");
        }
        server.secure(key(files, chain.get(0)), chain, tokens);
    }

    private List<X509Certificate> chain(InputFiles files) {
        try {
            List<X509Certificate> chain = CertificateFactory.getInstance("X.509")
                    .generateCertificates(new ByteArrayInputStream(
                            String.join("\n", files.lines(certificateFile)).getBytes(UTF_8)))
                    .stream()
                    .map(X509Certificate.class::cast)
                    .toList();
            if (!chain.isEmpty()) {
                return chain;
            }
        } catch (CertificateException unreadable) {
            // It gets the same message as an empty file.
        }
        throw new BadInputException(certificateFile + ": there is no certificate in PEM in it");
    }

    private PrivateKey key(InputFiles files, X509Certificate certificate) {
        Matcher pem = KEY.matcher(String.join("", files.lines(keyFile)));
        if (!pem.find()) {
            throw new BadInputException(
                    keyFile + ": it has no BEGIN PRIVATE KEY; convert it with 'openssl pkcs8 -topk8 -nocrypt'");
        }
        try {
            return KeyFactory.getInstance(certificate.getPublicKey().getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(Base64.getDecoder().decode(pem.group(1))));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new BadInputException(keyFile + ": this is not a key for the certificate");
        }
    }
}
