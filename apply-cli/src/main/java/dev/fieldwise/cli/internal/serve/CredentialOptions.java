package dev.fieldwise.cli.internal.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.kinds.internal.certificates.PemBlock;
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
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags for TLS and tokens, which are spelt as kube-apiserver's are. */
final class CredentialOptions {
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
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (byte[] der : blocks(files, certificateFile, "CERTIFICATE")) {
                chain.add((X509Certificate)
                        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der)));
            }
        } catch (CertificateException e) {
            throw new BadInputException(certificateFile + ": certificate " + (chain.size() + 1) + " cannot be read");
        }
        if (chain.isEmpty()) {
            throw new BadInputException(certificateFile + ": there is no certificate in PEM in it");
        }
        return chain;
    }

    private PrivateKey key(InputFiles files, X509Certificate certificate) {
        List<byte[]> keys = blocks(files, keyFile, "PRIVATE KEY");
        if (keys.isEmpty()) {
            throw new BadInputException(
                    keyFile + ": it has no BEGIN PRIVATE KEY; convert it with 'openssl pkcs8 -topk8 -nocrypt'");
        }
        try {
            return KeyFactory.getInstance(certificate.getPublicKey().getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(keys.get(0)));
        } catch (GeneralSecurityException e) {
            throw new BadInputException(keyFile + ": this is not a key for the certificate");
        }
    }

    private static List<byte[]> blocks(InputFiles files, String file, String type) {
        return PemBlock.allIn(String.join("\n", files.lines(file)).getBytes(UTF_8)).stream()
                .filter(block -> block.type().equals(type))
                .map(block -> block.content().array())
                .toList();
    }
}
