package dev.fieldwise.server.internal.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs and verifies JSON Web Tokens, with a key that only this object knows. */
public final class TokenSigner {
    private static final String ALGORITHM = "HmacSHA256";
    private static final String HEADER = encode("{\"alg\":\"HS256\",\"typ\":\"JWT\"}".getBytes(UTF_8));

    private final byte[] key = new byte[32];

    public TokenSigner() {
        new SecureRandom().nextBytes(key);
    }

    public String sign(JsonNode claims) {
        return signed(encode(CompactJson.UNSORTED.print(claims).getBytes(UTF_8)));
    }

    /** Only of a token that it signed. */
    public Optional<JsonNode> claimsOf(String token) {
        String[] parts = token.split("\\.", -1);
        return parts.length == 3
                        && MessageDigest.isEqual(
                                token.getBytes(UTF_8), signed(parts[1]).getBytes(UTF_8))
                ? Optional.of(JsonText.parse(Base64.getUrlDecoder().decode(parts[1])))
                : Optional.empty();
    }

    private String signed(String claims) {
        String content = HEADER + "." + claims;
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return content + "." + encode(mac.doFinal(content.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has " + ALGORITHM, e);
        }
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
