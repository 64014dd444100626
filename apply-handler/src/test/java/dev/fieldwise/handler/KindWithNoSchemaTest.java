package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Schemas;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where managedFields says enough, the answer without the CRD is the one with it. */
class KindWithNoSchemaTest {
    private static final Clock CLOCK = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);
    private static final ApplyHandler WITHOUT_CRD = HANDLER.withClock(CLOCK);
    private static final ApplyHandler WITH_CRD =
            ApplyHandler.of(Schemas.kubernetes().with(yaml("""
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            spec:
              group: example.com
              names: {kind: Gate}
              versions:
              - name: v1
                subresources: {status: {}}
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      status: {type: object, properties: {ready: {type: boolean}}}
                      spec:
                        type: object
                        properties:
                          args: {type: array, items: {type: string}}
                          hosts: {type: array, items: {type: string}, x-kubernetes-list-type: set, default: [any]}
                          selector: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
                          pools: {type: object, additionalProperties: {type: object, properties: {size: {type: integer}}}}
                          ports:
                            type: array
                            x-kubernetes-list-type: map
                            x-kubernetes-list-map-keys: [port, protocol]
                            items:
                              type: object
                              properties:
                                port: {type: integer}
                                protocol: {type: string, default: TCP}
                                tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
            """))).withClock(CLOCK);
    private static final String MINE =
            "ports: [{port: 1, tags: [a]}], args: [x], selector: {a: b}, pools: {p: {size: 1}}";

    private final JsonNode live = write(
            write(
                    write(null, WriteRequest.apply(gate(MINE), "me")),
                    WriteRequest.apply(gate("ports: [{port: 1, tags: [b]}, {port: 2, protocol: UDP}]"), "other")),
            WriteRequest.of(Verb.MERGE_PATCH, yaml("{status: {ready: true}}"), "operator")
                    .through(Subresource.STATUS));

    @ParameterizedTest
    @ValueSource(
            strings = {
                MINE,
                "args: [z]",
                "ports: [{port: 1, tags: [c]}, {port: 3, protocol: UDP, tags: [d]}]",
                "selector: {c: d}",
                "pools: {p: {size: 2}}"
            })
    void anApplyMergesPrunesAndConflictsAlike(String spec) {
        for (String manager : new String[] {"me", "newcomer"}) {
            WriteRequest request = WriteRequest.apply(gate(spec), manager);
            assertThat(outcome(WITHOUT_CRD.write(live, request))).isEqualTo(outcome(WITH_CRD.write(live, request)));
        }
    }

    @Test
    void aRepeatedApplyChangesNothing() {
        Preview preview = WITHOUT_CRD.preview(live, gate(MINE), "me");
        assertThat(preview.fields()).isEmpty();
        assertThat(preview.changesOwnership()).isFalse();
        assertThat(preview.conflicts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"me, NONE", "other, NONE", "operator, STATUS"})
    void ownersAreAlike(String manager, Subresource subresource) {
        FieldOwners implied = WITHOUT_CRD.owners(live, subresource);
        FieldOwners declared = WITH_CRD.owners(live, subresource);
        FieldPath port = FieldPath.parse(".spec.ports[port=1]");
        assertThat(implied.extract(manager)).isEqualTo(declared.extract(manager));
        assertThat(implied.transfer(manager, "heir", port)).isEqualTo(declared.transfer(manager, "heir", port));
        assertThat(implied.of(port)).hasSize(2).isEqualTo(declared.of(port));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        args: [x]                         | hosts: [a]         | .spec.hosts is replaced whole
        ports: [{port: 1, protocol: TCP}] | ports: [{port: 1}] | .spec.ports gains an item that lacks a key
        selector: {a: b}                  | selector: {}       | .spec.selector is taken to be atomic
        """)
    void whatManagedFieldsDoesNotSayIsADoubt(String before, String after, String doubt) {
        JsonNode object = write(null, WriteRequest.apply(gate(before), "me"));
        assertThat(WITHOUT_CRD.preview(object, gate(after), "me").doubts()).anyMatch(each -> each.startsWith(doubt));
    }

    private static Object outcome(WriteResult result) {
        return result instanceof WriteResult.Written written ? written.object() : result;
    }

    private static JsonNode write(JsonNode object, WriteRequest request) {
        return ((WriteResult.Written) WITH_CRD.write(object, request)).object();
    }

    private static JsonNode gate(String spec) {
        return yaml("{apiVersion: example.com/v1, kind: Gate, metadata: {name: g, namespace: default}, spec: {" + spec
                + "}}");
    }
}
