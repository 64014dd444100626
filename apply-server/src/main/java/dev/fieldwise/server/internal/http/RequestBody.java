package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;

/** The JSON, YAML or protobuf that a request carries. Its methods throw an {@link ApiException} for what is malformed. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record RequestBody(byte[] bytes, Encoding encoding, Consumer<String> warnings) {

    static RequestBody read(Request request, String contentType, Consumer<String> warnings) {
        try {
            InputStream stream = Content.Source.asInputStream(request);
            byte[] bytes = stream.readNBytes(BodyBudget.SMALL + 1);
            if (bytes.length > BodyBudget.SMALL) {
                bytes = readLarge(request, new SequenceInputStream(new ByteArrayInputStream(bytes), stream));
            }
            Encoding ofPatch = contentType.endsWith("yaml") ? Encoding.YAML : Encoding.JSON;
            return new RequestBody(bytes, Encoding.named(contentType).orElse(ofPatch), warnings);
        } catch (IOException e) {
            throw new ApiException(400, "the body broke off");
        }
    }

    /** It counts against the budget until it is answered. */
    private static byte[] readLarge(Request request, InputStream stream) throws IOException {
        if (request.getLength() <= StoredObject.LARGEST) {
            Runnable release =
                    BodyBudget.reserve(request.getLength() < 0 ? StoredObject.LARGEST : (int) request.getLength());
            Request.addCompletionListener(request, failure -> release.run());
            byte[] bytes = stream.readNBytes(StoredObject.LARGEST + 1);
            if (bytes.length <= StoredObject.LARGEST) {
                return bytes;
            }
        }
        throw new ApiException(413, "Request entity too large: limit is " + StoredObject.LARGEST);
    }

    boolean isEmpty() {
        return bytes.length == 0;
    }

    /** Protobuf cannot be read without a kind, so it is taken for this one unless it names its own. */
    JsonNode parse(Protobuf protobuf, String apiVersion, String kind) {
        try {
            return switch (encoding) {
                case JSON -> JsonText.parse(bytes);
                case YAML -> parseAsYaml();
                case PROTOBUF -> protobuf.decode(bytes, apiVersion, kind, warnings);
            };
        } catch (IllegalArgumentException e) {
            throw new ApiException(400, "the body: " + e.getMessage());
        }
    }

    /** The quick way to parse JSON does not see them. */
    void noteRepeatedJsonKeys() {
        if (encoding == Encoding.JSON) {
            RepeatedKeys.in(bytes).forEach(warnings);
        }
    }

    private JsonNode parseAsYaml() {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return new ManifestReader(warnings)
                    .values("the body", text).stream().findFirst().orElse(NullNode.getInstance());
        } catch (ManifestException e) {
            throw new ApiException(400, String.valueOf(e.getMessage()));
        } catch (CharacterCodingException e) {
            throw new ApiException(400, "the body is not UTF-8");
        }
    }
}
