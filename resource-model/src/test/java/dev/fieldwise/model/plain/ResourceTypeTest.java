package dev.fieldwise.model.plain;

import static dev.fieldwise.model.plain.Plain.faults;
import static dev.fieldwise.model.plain.Plain.owners;
import static dev.fieldwise.model.plain.Plain.stored;
import static dev.fieldwise.model.plain.Plain.type;
import static dev.fieldwise.model.plain.Plain.written;
import static dev.fieldwise.model.plain.Plain.yaml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.plain.ResourceResult.Refused;
import dev.fieldwise.model.plain.ResourceResult.Written;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResourceTypeTest {
    private static final ResourceType TOPICS =
            ResourceType.of("""
            openapi: 3.1.0
            info: {title: Topics, version: "1"}
            components:
              schemas:
                Secret: {type: string}
                Topic:
                  type: object
                  additionalProperties: false
                  required: [id, name]
                  properties:
                    id: {type: string, readOnly: true}
                    name: {type: string}
                    partitions: {type: integer, minimum: 1}
                    replicas: {type: integer, default: 3}
                    password: {$ref: '#/components/schemas/Secret', writeOnly: true}
                    tokens: {type: array, x-kubernetes-list-type: set, items: {type: string, maxLength: 8, writeOnly: true}}
                    stats: {type: object, properties: {size: {type: integer, readOnly: true}}}
                    tags: {type: object, additionalProperties: {type: string}}
                    mirrors:
                      type: array
                      items: {type: object, properties: {url: {type: string}, lag: {type: integer, readOnly: true}, key: {type: string, writeOnly: true}}}
                    acls:
                      type: array
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys: [user, host]
                      items:
                        type: object
                        properties: {user: {type: string}, host: {type: string, default: '*'}, op: {type: string}, since: {type: string, readOnly: true}}
            """, "Topic").withClock(Clock.fixed(Instant.parse("2025-01-01T00:00:00Z"), ZoneOffset.UTC));

    private static PlainResource apply(@Nullable PlainResource live, String manager, String members) {
        return stored(TOPICS, TOPICS.apply(live, yaml(members), manager, false));
    }

    @Test
    void ownershipComesBackBesideTheValueAndDefaultsBelongToNobody() {
        PlainResource topic = apply(null, "ci", "name: Orders_v1, acls: [{user: a}]");

        assertThat(topic.tree()).isEqualTo(yaml("name: Orders_v1, acls: [{user: a, host: '*'}], replicas: 3"));
        assertThat(topic.ownership()).isEqualTo("""
                [{"manager":"ci","operation":"Apply","time":"2025-01-01T00:00:00Z","fieldsType":"FieldsV1","fieldsV1":\
                {"f:name":{},"f:acls":{"k:{\\"host\\":\\"*\\",\\"user\\":\\"a\\"}":{".":{},"f:user":{}}}}}]""");
        assertThat(owners(written(TOPICS.replace(null, yaml("name: a"), "ui")), "replicas"))
                .isEmpty();
        assertThat(((Written) TOPICS.apply(topic, yaml("name: Orders_v1, acls: [{user: a}]"), "ci", false)).changed())
                .isFalse();
        assertThat(((Written) TOPICS.apply(topic, yaml("name: Orders_v1"), "other", false)).changed())
                .isTrue();
    }

    @Test
    void noMemberIsSpecial() {
        ResourceType free = ResourceType.of(
                "{$schema: 'https://json-schema.org/draft/2020-12/schema', title: Any, type: object}", "Any");
        JsonNode value = yaml("apiVersion: 1, kind: a, metadata: {name: x, managedFields: mine}");
        PlainResource live = stored(free, free.apply(null, value, "a", false));

        assertThat(live.tree()).isEqualTo(value);
        assertThat(faults(409, free.apply(live, yaml("apiVersion: v2, kind: b, metadata: {name: z}"), "b", false)))
                .hasSize(3);
        assertThat(written(free.twoWay(live, yaml(""), "b", List.of(FieldPath.of("kind"), FieldPath.of("metadata"))))
                        .json())
                .isEqualTo("{\"apiVersion\":1}");
    }

    @ParameterizedTest
    @ValueSource(longs = {1234567890123456790L, 1234567890123456800L, 1234567890123456768L})
    void neighbouringKeysOf64BitsAreTwoItems(long neighbour) {
        ResourceType type = type("""
                ids: {type: array, x-kubernetes-list-type: set, items: {type: integer}},
                rows: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [id], items: {properties: {id: {type: integer}, v: {}}}}""");
        String config = "ids: [%1$d], rows: [{id: %1$d, v: %2$s}]";
        PlainResource live = stored(type, type.apply(null, yaml(config.formatted(neighbour, "b")), "b", false));
        live = stored(type, type.apply(live, yaml(config.formatted(1234567890123456789L, "a")), "a", false));

        assertThat(owners(live, "rows[id=1234567890123456789].v")).containsExactly("a");
        assertThat(live.ownership()).contains("v:1234567890123456789\"");
        assertThat(faults(409, type.apply(live, yaml(config.formatted(neighbour, "c")), "a", false)))
                .containsExactly(".rows[id=" + neighbour + "].v: conflict with \"b\"");
        assertThat(written(type.apply(live, "{}", "a", false)).tree())
                .isEqualTo(yaml(config.formatted(neighbour, "b")));
    }

    @Test
    void aConflictIsAProblemThatNamesTheManagerAndThePlaceInTheRequest() {
        PlainResource live = apply(null, "ci", "name: t, acls: [{user: a}, {user: b, op: read}]");
        JsonNode config = yaml("acls: [{user: b, op: write}]");
        Refused refused = (Refused) TOPICS.apply(live, config, "ops", false);

        assertThat(JsonText.parse(refused.problemJson())).isEqualTo(yaml("""
                title: Conflict, status: 409, detail: '.acls[host="*",user="b"].op: conflict with "ci"',
                errors: [{detail: conflict with "ci", path: '.acls[host="*",user="b"].op', pointer: /acls/0/op, manager: ci}]"""));
        assertThat(refused.faults().get(0).conflict().live().asText()).isEqualTo("read");
        assertThat(owners(written(TOPICS.apply(live, config, "ops", true)), "acls[user=\"b\"].op"))
                .containsExactly("ops");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | {"name": hunter2}                         | not valid JSON, at line 1
            400 | {"name": "a", "name": "b"}                | a name is repeated
            400 | {"name": "a"} {}                          | text follows
            400 | ''                                        | expected a map
            400 | []                                        | expected a map
            400 | {"partitions": 18446744073709551615}      | would lose digits
            400 | {"partitions": 1e999}                     | would lose digits
            422 | {"name": "a", "partitons": 1}             | .partitons: field not declared
            422 | {"name": "a", "partitions": "1"}          | .partitions: expected type integer
            422 | {"name": "a", "partitions": 0}            | .partitions: must be
            422 | {"name": "a", "partitions": null}         | .partitions: expected type integer
            422 | {"name": "a", "tags": []}                 | .tags: expected a map
            422 | {"name": "a", "acls": [1]}                | .acls[0]: expected a map
            422 | {"name": "a", "tokens": ["hunter2", "hunter2"]} | .tokens
            422 | {"name": "a", "tokens": ["hunter2hunter2"]} | .tokens:
            422 | {"name": "a", "acls": [{"user": "a"}, {"user": "a", "host": "*"}]} | duplicate
            422 | {}                                        | .name: a value is required
            """)
    void whatAClientGetsWrongIsARefusalThatQuotesNoSecret(int status, String body, String message) {
        for (ResourceResult result :
                List.of(TOPICS.apply(null, body, "a", false), TOPICS.replace(null, body.getBytes(UTF_8), "a"))) {
            assertThat(faults(status, result)).singleElement().asString().contains(message);
            assertThat(((Refused) result).problemJson() + result).doesNotContain("hunter2");
        }
    }

    @Test
    void refusesAWriteWithNoManagerOrTooDeep() {
        assertThat(faults(400, TOPICS.apply(null, "{}", null, false)).get(0)).contains("field manager");
        assertThat(faults(400, TOPICS.replace(null, "{\"a\":".repeat(300) + "1" + "}".repeat(300), "a"))
                        .get(0))
                .contains("nested");
    }

    @Test
    void readOnlyMembersAreTheServers() {
        String config = "name: t, acls: [{user: a}], mirrors: [{url: u}, {url: v}]";
        PlainResource live = apply(null, "ci", config + ", id: mine, stats: {size: 1}");
        assertThat(live.json()).doesNotContain("mine", "stats");
        live = TOPICS.setReadOnly(
                live,
                yaml(
                        "id: '7', name: other, stats: {size: 9}, acls: [{user: a, since: now}, {user: b, since: then}], mirrors: [{url: v, lag: 2}]"));
        JsonNode whole = yaml(
                "id: '7', name: t, replicas: 3, stats: {size: 9}, acls: [{user: a, host: '*', since: now}], mirrors: [{url: u}, {url: v, lag: 2}]");

        assertThat(live.tree()).isEqualTo(whole);
        assertThat(List.of(
                        TOPICS.apply(live, yaml(config), "ci", false),
                        TOPICS.replace(live, yaml(config + ", id: mine"), "ui"),
                        TOPICS.replace(live, whole, "ui"),
                        TOPICS.mergePatch(live, yaml("id: null, stats: null"), "ui")))
                .allSatisfy(result -> assertThat(((Written) result).changed()).isFalse());
        assertThat(apply(live, "ci", "name: t").tree())
                .isEqualTo(yaml("id: '7', name: t, replicas: 3, stats: {size: 9}"));
        PlainResource identified = live;
        assertThatThrownBy(() -> TOPICS.setReadOnly(identified, yaml("id: 7")))
                .hasMessageContaining(".id: expected type string");
    }

    @Test
    void writeOnlyMembersStayOutOfAnswersAndSurviveARoundTrip() {
        PlainResource live =
                apply(null, "ci", "name: t, password: hunter2, tokens: [hunter2], mirrors: [{url: u, key: hunter2}]");
        Refused refused = (Refused)
                TOPICS.apply(live, yaml("password: hunter3, mirrors: [{url: w, key: hunter3}]"), "ops", false);

        assertThat(refused.faults())
                .extracting(fault ->
                        fault.conflict().live() + " " + fault.conflict().applied())
                .containsExactly("[{\"url\":\"u\"}] [{\"url\":\"w\"}]", " ");
        assertThat(live.readable().json() + live.readable().ownership() + live).doesNotContain("hunter");
        assertThat(written(TOPICS.replace(live, live.readable().json(), "ui")).tree())
                .isEqualTo(live.tree());
        assertThat(written(TOPICS.mergePatch(live, yaml("password: null"), "ui"))
                        .tree()
                        .has("password"))
                .isFalse();
    }

    @Test
    void aMergePatchOfNothingIsNotFound() {
        ResourceResult result = TOPICS.mergePatch(null, Map.of("partitions", 9), "scaler");

        assertThat(((Refused) result).problem()).containsEntry("status", 404).containsEntry("title", "Not Found");
    }

    @Test
    void aMergePatchTakesWhatItChangesAndThreeWayLeavesThatAlone() {
        JsonNode last = yaml("name: t, partitions: 3, tags: {a: '1', b: '1'}");
        PlainResource live = stored(TOPICS, TOPICS.apply(null, last, "ci", false));
        live = stored(TOPICS, TOPICS.mergePatch(live, Map.of("partitions", 9), "scaler"));

        assertThat(faults(409, TOPICS.apply(live, last, "ci", false)))
                .containsExactly(".partitions: conflict with \"scaler\"");
        Written result =
                (Written) TOPICS.threeWay(live, last, yaml("name: t, partitions: 3, tags: {a: '2'}"), "ci", false);
        assertThat(result.resource().tree()).isEqualTo(yaml("name: t, partitions: 9, replicas: 3, tags: {a: '2'}"));
        assertThat(result.yielded()).containsExactly(FieldPath.of("partitions"));
        assertThat(faults(409, TOPICS.threeWay(live, last, yaml("name: t, partitions: 4"), "ci", false)))
                .hasSize(1);
    }

    @Test
    void aMapThatIsStillAskedForStaysEmptyWhenItsLastMemberGoes() {
        PlainResource live = apply(apply(null, "a", "name: t, tags: {}"), "b", "tags: {x: '1'}");

        assertThat(apply(live, "b", "").tree()).isEqualTo(yaml("name: t, replicas: 3, tags: {}"));
        assertThat(apply(apply(null, "a", "name: t, tags: {x: '1'}"), "a", "name: t, tags: {}")
                        .tree()
                        .get("tags"))
                .isEqualTo(yaml(""));
    }

    @Test
    void noArgumentIsChangedOrKept() {
        ObjectNode config = (ObjectNode) yaml("name: t, acls: [{user: a}], mirrors: [{url: u}]");
        JsonNode copy = config.deepCopy();
        PlainResource live = written(TOPICS.apply(null, config, "a", false));
        List<PlainResource> all = List.of(
                live,
                written(TOPICS.replace(null, config, "a")),
                written(TOPICS.mergePatch(live, config, "a")),
                TOPICS.read(config, null));

        assertThat(config).isEqualTo(copy);
        config.withArrayProperty("mirrors").removeAll();
        assertThat(all).allSatisfy(each -> assertThat(each.json()).contains("url"));
    }

    @Test
    void saysWhyADocumentGivesNoType() {
        assertThatThrownBy(() -> ResourceType.of(yaml("$defs: {Topic: {type: object}}"), "Topik"))
                .hasMessageContaining("Topic");
        assertThatThrownBy(() -> ResourceType.of(yaml("$defs: {Name: {type: string}}"), "Name"))
                .hasMessageContaining("a resource is a map");
        assertThatThrownBy(() -> type("a: {type: string, x-kubernetes-validations: [{rule: 'false'}]}"))
                .hasMessageContaining("apply-cel");
    }
}
