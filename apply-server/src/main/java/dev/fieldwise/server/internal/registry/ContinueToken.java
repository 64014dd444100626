package dev.fieldwise.server.internal.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.server.internal.status.ApiException;
import java.util.Base64;

/** Where a list goes on: after the key that ends in this name. */
record ContinueToken(long revision, String name) {
    static ContinueToken parse(String token) {
        try {
            String text = new String(Base64.getUrlDecoder().decode(token), UTF_8);
            int space = Math.max(0, text.indexOf(' '));
            return new ContinueToken(Long.parseUnsignedLong(text.substring(0, space)), text.substring(space + 1));
        } catch (IllegalArgumentException e) {
            throw new ApiException(400, "the continue token is not one of this server's");
        }
    }

    @Override
    public String toString() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString((revision + " " + name).getBytes(UTF_8));
    }
}
