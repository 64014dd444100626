package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.internal.protobuf.WireField;
import java.io.IOException;
import java.util.Base64;

/** Records, for the server's tests, what a dry run of each sample answers in JSON and in protobuf. */
final class ProtobufTwins {
    static final String FILE = "apply-server/src/test/resources/protobuf-twins.tsv";

    private static final int ATTEMPTS = 10;

    private ProtobufTwins() {}

    static String table(ApiServer server) throws IOException {
        StringBuilder table = new StringBuilder();
        for (ObjectNode sample : new Samples().objects()) {
            avoidAllocation(sample);
            String collection = ServedKind.of(server, sample).collection();
            table.append(collection + "\t" + CompactJson.UNSORTED.print(twins(server, collection, sample)) + "\n");
        }
        return table.toString();
    }

    /** The tests send the answer to another server, which would not take what this one allocated. */
    private static void avoidAllocation(ObjectNode sample) {
        String kind = sample.path("kind").asText();
        if (kind.equals("Service")) {
            sample.withObjectProperty("spec").put("clusterIP", "None");
        } else if (kind.equals("Job")) {
            sample.withObjectProperty("spec").put("manualSelector", true);
            sample.withObject("/spec/selector/matchLabels").put("app", "a");
            sample.withObject("/spec/template/metadata/labels").put("app", "a");
        }
    }

    /** Two answers are of the same object if the JSON before and after is the same, as it is within one second. */
    private static JsonNode twins(ApiServer server, String collection, ObjectNode sample) {
        String url = collection + "?dryRun=All&fieldManager=sample";
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            ApiServer.Answer before = server.send("POST", url, sample);
            if (!before.isSuccess()) {
                throw new IllegalStateException(collection + " refuses its sample: " + before.body());
            }
            byte[] protobuf = server.postForProtobuf(url, sample);
            // Past the magic bytes: the envelope's content, its metadata, and that one's uid.
            String uid =
                    WireField.message(protobuf, 4).field(2).field(1).field(5).text();
            JsonNode json = withUid(before.body(), uid);
            if (json.equals(withUid(server.send("POST", url, sample).body(), uid))) {
                return JsonNodeFactory.instance
                        .objectNode()
                        .put("protobuf", Base64.getEncoder().encodeToString(protobuf))
                        .set("json", json);
            }
        }
        throw new IllegalStateException(collection + " never answers the same twice");
    }

    private static JsonNode withUid(JsonNode object, String uid) {
        return JsonText.parse(CompactJson.UNSORTED
                .print(object)
                .replace(object.at("/metadata/uid").asText(), uid));
    }
}
