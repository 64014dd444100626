package dev.fieldwise.model.plain;

import static dev.fieldwise.model.plain.Plain.faults;
import static dev.fieldwise.model.plain.Plain.stored;
import static dev.fieldwise.model.plain.Plain.written;
import static dev.fieldwise.model.plain.Plain.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaSchemasTest {
    enum Operation {
        READ,
        WRITE
    }

    record Acl(
            @JsonProperty(required = true) String user,
            @Keywords("default: '*'") String host,
            Set<Operation> operations) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Delete.class, name = "delete"),
        @JsonSubTypes.Type(value = Compact.class, name = "compact")
    })
    sealed interface Cleanup {}

    record Delete(Long retentionMs) implements Cleanup {}

    record Compact(Double ratio) implements Cleanup {}

    static class Bean {
        public String getName() {
            return "n";
        }
    }

    record Window(Integer from, Integer to) {}

    record Topic(
            @JsonProperty(access = JsonProperty.Access.READ_ONLY)
            Instant created,

            @JsonProperty(value = "pass_word", access = JsonProperty.Access.WRITE_ONLY)
            String password,

            @Keywords("minimum: 1") Integer partitions,
            @Keyed({"user", "host"}) List<Acl> acls,
            @AsSet List<String> zones,
            @Atomic Window window,
            Map<String, Topic> children,
            Cleanup cleanup) {}

    private static final ResourceType TOPICS = ResourceType.of(Topic.class);

    @Test
    void aRecordGoesInAndComesOutAndItsNullsAreNotSet() {
        Topic config = new Topic(
                null,
                "p",
                3,
                List.of(new Acl("a", null, Set.of(Operation.READ))),
                null,
                null,
                null,
                new Delete(Long.MAX_VALUE));
        PlainResource live = stored(TOPICS, TOPICS.apply(null, config, "ci", false));
        live = stored(
                TOPICS,
                TOPICS.apply(
                        live,
                        Map.of("acls", List.of(Map.of("user", "a", "operations", List.of("WRITE")))),
                        "ops",
                        false));
        live = TOPICS.setReadOnly(live, Map.of("created", Instant.EPOCH));

        assertThat(live.as(Topic.class))
                .isEqualTo(new Topic(
                        Instant.EPOCH,
                        "p",
                        3,
                        List.of(new Acl("a", "*", Set.of(Operation.values()))),
                        null,
                        null,
                        null,
                        new Delete(Long.MAX_VALUE)));
        assertThat(live.readable().map()).containsOnlyKeys("created", "partitions", "acls", "cleanup");
        assertThat(written(TOPICS.apply(live, yaml("cleanup: {type: compact, ratio: 0.5}"), "ci", false))
                        .as(Topic.class)
                        .cleanup())
                .isEqualTo(new Compact(0.5));
    }

    @Test
    void annotationsSayWhatIsOwnedWhole() {
        PlainResource live = stored(
                TOPICS,
                TOPICS.apply(null, yaml("zones: [a], window: {from: 1}, children: {x: {zones: [a]}}"), "a", false));

        assertThat(faults(
                        409,
                        TOPICS.apply(
                                live, yaml("zones: [b], window: {to: 2}, children: {x: {zones: [b]}}"), "b", false)))
                .containsExactly(".window: conflict with \"a\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "partitions: 0",
                "partitions: 3000000000",
                "partitions: 1.5",
                "typo: 1",
                "acls: [{host: h}]",
                "acls: [{user: a, operations: [FLY]}]",
                "cleanup: {type: burn}",
                "cleanup: {type: delete, ratio: 1}",
                "cleanup: {}"
            })
    void whatTheRecordCouldNotHoldIsRefused(String members) {
        assertThat(faults(422, TOPICS.apply(null, yaml(members), "a", false))).hasSize(1);
    }

    @Test
    void aClassNeedsNoAnnotation() {

        assertThat(written(ResourceType.of(Bean.class).replace(null, new Bean(), "a"))
                        .json())
                .isEqualTo("{\"name\":\"n\"}");
    }

    @Test
    void aMistakeInTheRecordNamesItsMember() {
        record NoList(@Keyed("a") String name) {}
        record NoKey(@Keyed("nom") List<Acl> acls) {}
        record NoJson(Optional<String> name) {}

        assertThatThrownBy(() -> ResourceType.of(NoList.class)).hasMessageContaining("NoList.name is no list");
        assertThatThrownBy(() -> ResourceType.of(NoKey.class)).hasMessageContaining("nom");
        assertThatThrownBy(() -> ResourceType.of(NoJson.class))
                .hasMessageContaining("NoJson.name has the type java.util.Optional");
    }
}
