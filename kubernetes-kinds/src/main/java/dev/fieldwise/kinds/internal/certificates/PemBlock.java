package dev.fieldwise.kinds.internal.certificates;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** What stands between a BEGIN line and its END line. */
public record PemBlock(String type, boolean hasHeaders, ByteBuffer content) {
    private static final String BEGIN = "-----BEGIN ";
    private static final String END = "-----END ";
    private static final String DASHES = "-----";

    /** Like the server, it passes over other text and over broken blocks. */
    public static List<PemBlock> allIn(byte[] pem) {
        List<PemBlock> blocks = new ArrayList<>();
        List<String> body = new ArrayList<>();
        String type = null;
        for (String line :
                new String(pem, ISO_8859_1).lines().map(String::stripTrailing).toList()) {
            if (line.startsWith(BEGIN) && line.endsWith(DASHES)) {
                type = line.substring(BEGIN.length(), line.length() - DASHES.length());
                body.clear();
            } else if (type != null && line.startsWith(END)) {
                if (line.equals(END + type + DASHES)) {
                    of(type, body).ifPresent(blocks::add);
                }
                type = null;
            } else {
                body.add(line);
            }
        }
        return blocks;
    }

    /** A block with no headers. */
    public static String print(String type, byte[] content) {
        String data = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        return BEGIN + type + DASHES + "\n" + data + "\n" + END + type + DASHES + "\n";
    }

    private static Optional<PemBlock> of(String type, List<String> body) {
        List<String> data = body.stream().dropWhile(line -> line.contains(":")).toList();
        try {
            byte[] content = Base64.getDecoder()
                    .decode(String.join("", data).replace(" ", "").replace("\t", ""));
            return Optional.of(new PemBlock(type, data.size() < body.size(), ByteBuffer.wrap(content)));
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }
}
