package dev.fieldwise.example.topics;

import dev.fieldwise.model.plain.PlainResource;
import dev.fieldwise.model.plain.ResourceResult;
import dev.fieldwise.model.plain.ResourceType;
import java.sql.SQLException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What each request does to a topic. */
record Topics(TopicTable table) {
    private static final ResourceType TYPE = ResourceType.of(Topic.class);
    private static final String JSON = "application/json";

    record Answer(int status, String mediaType, String body) {
        static Answer of(int status) {
            return new Answer(status, JSON, "");
        }
    }

    Answer get(String name) throws SQLException {
        return table.find(name)
                .map(row -> new Answer(200, JSON, read(row).readable().json()))
                .orElse(Answer.of(404));
    }

    Answer apply(String name, byte[] config, @Nullable String manager, boolean force) throws SQLException {
        return write(name, live -> TYPE.apply(live, config, manager, force));
    }

    Answer replace(String name, byte[] topic, @Nullable String manager) throws SQLException {
        return write(name, live -> TYPE.replace(live, topic, manager));
    }

    /** A writer that loses a race starts over from what the winner stored, so neither's change is lost. */
    private Answer write(String name, Function<@Nullable PlainResource, ResourceResult> change) throws SQLException {
        while (true) {
            TopicTable.Row row = table.find(name).orElse(null);
            ResourceResult result = change.apply(row == null ? null : read(row));
            if (result instanceof ResourceResult.Refused refused) {
                return new Answer(refused.status(), ResourceResult.Refused.MEDIA_TYPE, refused.problemJson());
            }
            ResourceResult.Written written = (ResourceResult.Written) result;
            PlainResource topic = written.resource();
            if (!written.changed() || table.store(name, row, topic.json(), topic.ownership())) {
                return new Answer(
                        row == null ? 201 : 200, JSON, topic.readable().json());
            }
        }
    }

    private static PlainResource read(TopicTable.Row row) {
        return TYPE.read(row.content(), row.ownership());
    }
}
