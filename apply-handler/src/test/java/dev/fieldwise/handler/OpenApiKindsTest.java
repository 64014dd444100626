package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kinds whose schemas follow OpenAPI's own rules. In a schema here, {@code @Name} is a reference to a definition. */
class OpenApiKindsTest {
    private static final String DEFINITIONS = """
            Base: {type: object, required: [size], properties: {size: {type: integer}}},
            Int: {type: integer},
            Sized: {type: object, properties: {size: {type: integer, default: 3}}},
            Soft: {type: object, properties: {mode: {type: string}, ms: {type: integer, default: 5}}},
            Hard: {type: object, required: [ratio], properties: {mode: {type: string}, ratio: {type: number}}},
            Pet: {type: object, required: [pet], properties: {pet: {type: string}}, discriminator: {propertyName: pet}},
            Cat: {allOf: [@Pet, {properties: {lives: {type: integer, default: 9}}}]},
            Dog: {allOf: [@Pet, {required: [bark], properties: {bark: {type: string}}}]},
            Shape: {oneOf: [@Dot, @Box], properties: {is: {type: string}}, discriminator: {propertyName: is}},
            Dot: {allOf: [@Shape], unevaluatedProperties: false},
            Box: {allOf: [@Shape, {properties: {inner: @Shape}}], unevaluatedProperties: false},
            Tree: {allOf: [@Base, {properties: {next: {allOf: [@Tree, {properties: {up: {type: string}}}]}}}]},
            Lib: {$defs: {Even: {multipleOf: 2}}, properties: {a/b: {type: string}}},
            Own: {$id: 'urn:own', $defs: {Odd: {enum: [1, 3]}}, items: {$ref: '#/$defs/Odd'}}""";
    private static final String OBJECT_META = ", io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta: {type: object}";

    // spotless:off
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        3.0.3 | {type: object, allOf: [@Base, {properties: {a: {type: string}}}]} | {size: 1, a: x} | {a: x} | .spec.size: a value is required
        3.0.3 | {allOf: [@Base], nullable: true} | null | {size: x} | .spec.size: expected a number
        3.0.3 | {$ref: '#/components/schemas/Int', maximum: 5} | 6 | x | expected a number
        3.0.3 | {type: object, required: [id, a], properties: {id: {type: string, readOnly: true}, a: @Int}} | {a: 1} | {id: x} | .spec.a: a value is required
        3.0.3 | {type: object} | {a: {b: [null]}} | [] | expected a map
        3.0.3 | {type: object, properties: {a: @Int}} | {a: 1, b: {c: 2}} | {a: null} | .spec.a: expected type integer, got null
        3.0.3 | {type: array} | [{a: 1}] | {} | expected a list
        3.0.3 | {type: array, uniqueItems: true} | [1, '1', [1]] | [{a: 1, b: 2}, {b: 2, a: 1}] | .spec[1]: duplicate of item 0
        3.0.3 | {type: integer, format: int32} | -2147483648 | 2147483648 | at most 32 bits
        3.0.3 | {type: integer, format: int64} | 9223372036854775807 | 9223372036854775808 | at most 64 bits
        3.0.3 | {type: number, multipleOf: 0.1, minimum: 0.5} | 3 | 0 | must be at least 0.5
        3.0.3 | {enum: [2, null]} | null | 2.5 | must be one of 2, null
        3.0.3 | {type: string, format: byte} | '' | a | must have the format byte
        3.0.3 | {type: string, format: duration} | P1Y2M | 1h | must have the format duration
        3.0.3 | {type: string, format: date-time} | '2016-12-31T23:59:60Z' | '2016-12-31T23:59:59+99:99' | must have the format
        3.0.3 | {type: string, format: uri} | 'urn:a:b' | /a | must have the format uri
        3.0.3 | {type: string, pattern: '^\\u00e9\\S$'} | éa | "é\\u00a0" | must match the pattern
        3.0.3 | {oneOf: [@Soft, @Hard], discriminator: {propertyName: mode}} | {mode: Hard, ratio: 1, ms: x} | {mode: Hard} | .spec.ratio: a value is required
        3.0.3 | {oneOf: [@Soft, @Hard], discriminator: {propertyName: mode, mapping: {h: Hard}}} | {mode: h, ratio: 1} | {mode: x} | .spec.mode: must be one of "Soft", "Hard", "h"
        3.0.3 | {anyOf: [@Soft, @Hard], discriminator: {propertyName: mode}} | {mode: Soft, ms: 1} | {ms: 1} | .spec.mode: a value is required
        3.0.3 | @Pet | {pet: Dog, bark: x} | {pet: Dog} | .spec.bark: a value is required
        3.0.3 | @Pet | {pet: Pet} | {pet: Eel} | .spec.pet: must be one of "Pet", "Cat", "Dog"
        3.0.3 | {oneOf: [@Cat, @Dog], discriminator: {propertyName: pet, mapping: {d: '#/components/schemas/Dog'}}} | {pet: d, bark: x} | {pet: d, bark: 1} | .spec.bark: expected type string
        3.0.3 | @Tree | {size: 1, next: {size: 2, up: a, next: {size: 3}}} | {size: 1, next: {size: 2, next: {size: 3, up: 1}}} | .spec.next.next.up: expected
        3.1.0 | @Shape | {is: Box, inner: {is: Dot}} | {is: Box, inner: {is: Dot, inner: {}}} | .spec.inner.inner: field not declared
        3.1.0 | {anyOf: [@Base, {type: 'null'}]} | {size: 1} | {size: x} | .spec.size: expected a number
        3.1.0 | {oneOf: [@Base, {type: 'null'}]} | null | {} | .spec.size: a value is required
        3.1.0 | {type: string, nullable: true} | a | null | expected type string
        3.1.0 | {type: [string, integer]} | 1 | true | expected type integer or string
        3.1.0 | {const: null} | null | 0 | must be null
        3.1.0 | {properties: {a: true, b: false}} | {a: {c: 1}} | {b: 1} | .spec.b: no value is allowed
        3.1.0 | {$ref: '#/components/schemas/Int', maximum: 5} | 5 | 6 | must be at most 5
        3.1.0 | {minimum: 3, exclusiveMinimum: 1, exclusiveMaximum: 4} | 3 | 2 | must be at least 3
        3.1.0 | {$ref: '#/components/schemas/Lib/$defs/Even', type: integer} | 2 | 3 | must be a multiple of 2
        3.1.0 | {$ref: '#/components/schemas/Lib/properties/a~1b', maxLength: 1} | a | ab | at most 1 characters
        3.1.0 | @Own | [1] | [2] | .spec[0]: must be one of 1, 3
        3.1.0 | {patternProperties: {^x-: @Base}, additionalProperties: false} | {x-a: {size: 1}} | {z: 1} | .spec.z: field not declared
        3.1.0 | {propertyNames: {maxLength: 1}} | {a: 1} | {ab: 1} | .spec.ab: the name must match
        3.1.0 | {prefixItems: [@Base, @Int], items: false} | [{size: 1}, 2] | [{size: 1}, 2, 3] | .spec[2]: no value is allowed
        3.1.0 | {contains: {const: 1}, maxContains: 1} | [1, 2] | [1, 1] | at most 1 items that match
        3.1.0 | {contains: {const: 1}, unevaluatedItems: {type: string}} | [1, a] | [1, 2] | .spec[1]: expected type string
        3.1.0 | {dependentRequired: {a: [b]}} | {b: 1} | {a: 1} | .spec.b: a value is required beside a
        3.1.0 | {dependentSchemas: {a: @Base}} | {size: x} | {a: 1, size: x} | .spec.size: expected type integer
        3.1.0 | {if: {required: [a]}, then: @Base, else: {maxProperties: 0}} | {a: 1, size: 1} | {size: 1} | at most 0 members
        3.1.0 | {allOf: [@Base], unevaluatedProperties: false} | {size: 1} | {size: 1, a: 1} | .spec.a: field not declared
        3.1.0 | {not: {const: a}} | b | a | must not match
        """)
    // spotless:on
    void storesWhatIsValidWholeAndRefusesTheRest(
            String version, String schema, String valid, String invalid, String problem) {
        ApplyHandler handler = handler(version, schema);

        assertThat(handler.validate(toy(valid))).isEmpty();
        assertThat(stored(handler, Verb.APPLY, valid)).isEqualTo(toy(valid).get("spec"));
        assertThat(stored(handler, Verb.CREATE, valid)).isEqualTo(toy(valid).get("spec"));
        assertThat(handler.validate(toy(invalid))).first().asString().contains(problem);
        assertThatThrownBy(() -> stored(handler, Verb.APPLY, invalid)).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> stored(handler, Verb.CREATE, invalid)).isInstanceOf(RefusedException.class);
    }

    // spotless:off
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        {allOf: [@Sized, {required: [size]}]}                        | {}                     | {size: 3}
        {allOf: [@Sized, {properties: {size: {default: 4}}}]}        | {}                     | {size: 4}
        {anyOf: [{items: @Sized, type: array}, {type: 'null'}]}      | [{}]                   | [{size: 3}]
        {patternProperties: {a: @Sized}}                             | {a: {}, b: {}}         | {a: {size: 3}, b: {}}
        {items: {oneOf: [@Soft, @Hard], discriminator: {propertyName: mode}}} | [{mode: Soft}, {mode: Hard, ratio: 1}] | [{mode: Soft, ms: 5}, {mode: Hard, ratio: 1}]
        {items: {anyOf: [@Hard, @Soft]}}                             | [{ratio: 1}, {}]       | [{ratio: 1}, {ms: 5}]
        @Pet                                                         | {pet: Cat}             | {pet: Cat, lives: 9}
        {allOf: [@Sized], if: {properties: {size: {const: 1}}}, then: @Soft, else: {properties: {a: {default: 1}}}} | {} | {size: 3, a: 1}
        """)
    // spotless:on
    void fillsInTheDefaultsOfBasesAndOfTheBranchThatIsTaken(String schema, String given, String expected) {
        assertThat(stored(handler("3.1.0", schema), Verb.APPLY, given))
                .isEqualTo(toy(expected).get("spec"));
    }

    @Test
    void twoManagersShareAListThatIsTaggedInAnAlternative() {
        ApplyHandler handler = handler("3.1.0", """
                {anyOf: [{type: 'null'}, {type: array, items: @Base, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [size]}]}""");
        ObjectNode live = written(handler.write(null, WriteRequest.apply(toy("[{size: 1}]"), "one")));

        assertThat(written(handler.write(live, WriteRequest.apply(toy("[{size: 2}]"), "two")))
                        .get("spec"))
                .hasToString("[{\"size\":1},{\"size\":2}]");
    }

    @Test
    void aClosedKindNeedNotDeclareWhatEveryObjectHas() {
        ApplyHandler handler = handler("3.1.0", "@Int}, additionalProperties: false, x-rest: {", "");

        assertThat(stored(handler, Verb.CREATE, "1").intValue()).isOne();
        assertThat(handler.validate(toy("1").put("spce", 1)))
                .singleElement()
                .asString()
                .contains("did you mean spec");
    }

    @Test
    void aStoredFaultIsForgivenUntilItsValueChanges() {
        ObjectNode live = written(handler("3.1.0", "true").write(null, WriteRequest.apply(toy("{a: x, b: 1}"), "me")));
        ApplyHandler stricter = handler("3.1.0", """
                {properties: {a: {const: z}}, if: {properties: {b: {const: 3}}}, then: {properties: {a: {minLength: 2}}}}""");

        assertThat(written(stricter.write(live, WriteRequest.apply(toy("{a: x, b: 2}"), "me")))
                        .at("/spec/b")
                        .intValue())
                .isEqualTo(2);
        assertThatThrownBy(() -> stricter.write(live, WriteRequest.apply(toy("{a: w, b: 1}"), "me")))
                .hasMessageContaining(".spec.a: must be \"z\"");
        assertThatThrownBy(() -> stricter.write(live, WriteRequest.apply(toy("{a: x, b: 3}"), "me")))
                .hasMessageContaining(".spec.a: must have at least 2");
    }

    @Test
    void forgivenFaultsDoNotCrowdOutANewOne() {
        String spec = "{a: [" + "1, ".repeat(1500) + "1], b: %s}";
        ObjectNode live =
                written(handler("3.1.0", "true").write(null, WriteRequest.apply(toy(spec.formatted(1)), "me")));
        ApplyHandler stricter = handler("3.1.0", "{properties: {a: {items: {minimum: 2}}, b: {maximum: 2}}}");

        assertThat(stricter.write(live, WriteRequest.apply(toy(spec.formatted(2)), "me")))
                .isInstanceOf(WriteResult.Written.class);
        assertThatThrownBy(() -> stricter.write(live, WriteRequest.apply(toy(spec.formatted(3)), "me")))
                .hasMessageContaining(".spec.b: must be at most 2")
                .hasMessageNotContaining(".spec.a");
    }

    @Test
    void aUint64IsRefusedWhereItWouldBeRounded() {
        ApplyHandler handler = handler("3.1.0", "{properties: {id: {type: integer, format: uint64}}}");

        assertThat(stored(handler, Verb.APPLY, "{id: 9223372036854775807}")
                        .get("id")
                        .longValue())
                .isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(() -> stored(handler, Verb.APPLY, "{id: 9223372036854775809}"))
                .hasMessageContaining(".spec.id: must be less than 2^63");
    }

    @Test
    void whatAClusterPublishesKeepsKubernetesRulesBesideWhatItCannotHave() {
        String published = """
                {type: object, oneOf: [{required: [a]}, {required: [b]}], allOf: [{properties: {a: {maxLength: 3}}}], properties: {
                  a: {type: string}, b: {type: string}, bare: {type: object},
                  port: {anyOf: [{type: integer}, {type: string}], x-kubernetes-int-or-string: true}}}""";
        ApplyHandler ofCluster = handler("3.0.0", published, OBJECT_META);
        ApplyHandler byHand = handler("3.0.0", "{allOf: [@Base, " + published + "]}", OBJECT_META);

        assertThat(ofCluster.validate(toy("{a: x, b: null, port: 1, bare: {c: 1}}")))
                .singleElement()
                .asString()
                .startsWith(".spec.bare.c: field not declared");
        assertThat(stored(byHand, Verb.APPLY, "{size: 1, a: x, bare: {c: 1}}"))
                .isEqualTo(yaml("{size: 1, a: x, bare: {c: 1}}"));
    }

    private static ApplyHandler handler(String version, String spec) {
        return handler(version, spec, "");
    }

    private static ApplyHandler handler(String version, String spec, String more) {
        String document =
                """
                {openapi: %s, components: {schemas: {%s%s, Toy: {type: object, properties: {spec: %s},
                  x-kubernetes-group-version-kind: {group: example.com, version: v1, kind: Toy}}}}}""".formatted(version, spec.matches("(?s).*@(Shape|Own).*") ? DEFINITIONS : withoutLoops(), more, spec);
        return ApplyHandler.of(
                Schemas.kubernetes().with(yaml(document.replaceAll("@(\\w+)", "{\\$ref: '#/components/schemas/$1'}"))));
    }

    /** So that a failure to load these shows in their own cases only. */
    private static String withoutLoops() {
        return DEFINITIONS.replaceAll("(?m)^(Shape|Dot|Box):.*\n|,\nOwn:.*", "");
    }

    private static ObjectNode toy(String spec) {
        return yaml("{apiVersion: example.com/v1, kind: Toy, metadata: {name: t}, spec: " + spec + "}");
    }

    private static JsonNode stored(ApplyHandler handler, Verb verb, String spec) {
        return written(handler.write(null, WriteRequest.of(verb, toy(spec), "me")))
                .get("spec");
    }

    private static ObjectNode written(WriteResult result) {
        return ((WriteResult.Written) result).object();
    }
}
