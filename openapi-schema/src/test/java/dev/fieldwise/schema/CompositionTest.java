package dev.fieldwise.schema;

import static dev.fieldwise.schema.SchemasTest.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.schema.model.Schema;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a schema here, {@code @Name} is a reference to a definition, and {@code x-k} is {@code x-kubernetes}. */
class CompositionTest {
    private static final String DEFINITIONS = """
            Set: {type: array, items: {type: string}, x-k-list-type: set},
            List: {type: array, items: {type: string}},
            Base: {type: object, properties: {a: @Set}},
            Secret: {type: string, format: password},
            Tcp: {type: object, required: [port], properties: {port: {type: integer}, via: {type: string, default: TCP}}}""";

    // spotless:off
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        {allOf: [@Base, {properties: {b: @List}}]}                  | {a: [x], b: [x]} | .a[="x"] .b
        {type: object, allOf: [@Base], properties: {a: {minItems: 1}}} | {a: [x]}      | .a[="x"]
        {anyOf: [@Base, {type: 'null'}]}                            | {a: [x]}         | .a[="x"]
        {oneOf: [@Base, {type: string}]}                            | {a: [x]}         | .a[="x"]
        {oneOf: [@Base, @Tcp]}                                      | {a: [x], port: 1} | .a[="x"] .port
        {if: {required: [b]}, then: @Base}                          | {a: [x]}         | .a[="x"]
        {patternProperties: {a: @Set}, additionalProperties: false} | {aa: [x]}        | .aa .aa[="x"]
        {properties: {a: {allOf: [@List, {x-k-list-type: set}]}}}   | {a: [x]}         | .a[="x"]
        {properties: {a: {anyOf: [@Base, @Tcp], x-k-map-type: atomic}, b: true}} | {a: {a: [x]}, b: {c: 1}} | .a .b.c
        {x-k-list-type: map, x-k-list-map-keys: [via], type: array, items: {oneOf: [@Tcp, @Base]}} | [{port: 1}] | [via="TCP"] [via="TCP"].port
        {properties: {b: {type: array, items: {oneOf: [@Base, {properties: {a: @List}}]}}, c: false}} | {b: [{a: [x, x]}]} | .b
        """)
    // spotless:on
    void tagsCountWhereverTheyStand(String schema, String value, String fields) {
        ParseOptions offline = new ParseOptions();
        offline.setResolve(false);
        JsonNode document = document(schema);
        JsonNode ofModel = SwaggerModels.document(new OpenAPIV3Parser()
                .readContents(document.toString(), null, offline)
                .getOpenAPI());

        for (JsonNode form : List.of(document, ofModel)) {
            assertThat(Schemas.kubernetes()
                            .with(form)
                            .topologyOfDefinition("A")
                            .fieldsOf(yaml(value))
                            .paths())
                    .map(FieldPath::toString)
                    .containsExactlyInAnyOrder(fields.split(" "));
        }
    }

    // spotless:off
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {oneOf: [@Base, {properties: {a: @List}}]}            | Set: this is a set, but #/components/schemas/A/oneOf/1/properties/a makes the same field an atomic list
        {allOf: [@Set, {x-k-list-type: atomic}]}              | A/allOf/1: this is an atomic list, but #/components/schemas/Set makes the same field a set
        {anyOf: [@Set, {type: string}]}                       | Set: this is a set, but the field may be of type array or string
        {oneOf: [@Base, {type: object, x-k-map-type: atomic}]} | A/oneOf/1: this is an atomic map, but #/components/schemas/A/oneOf/0 makes
        {patternProperties: {a: @Set, b: @List}}              | A/patternProperties/b makes the same field an atomic list
        {x-k-list-type: map, x-k-list-map-keys: [via], items: {oneOf: [@Tcp, {properties: {via: {default: UDP}}}]}} | A: the key via has different defaults
        {x-k-list-type: map, x-k-list-map-keys: [via], items: {oneOf: [@Tcp, @Secret]}} | A: the items of a keyed list must be maps
        {oneOf: [@Tcp, {type: object, x-k-validations: [{rule: 'true'}]}]} | A/oneOf/1/x-kubernetes-validations: a rule must hold for every value
        {not: {x-k-validations: [{rule: 'true'}]}}            | A/not/x-kubernetes-validations: a rule must hold
        {oneOf: [@Tcp], discriminator: {propertyName: via, mapping: {a: Base}}} | A/discriminator/mapping/a: #/components/schemas/Base is not among
        {oneOf: [@Tcp], discriminator: {propertyName: via, mapping: {a: Gone}}} | A/discriminator/mapping/a: the document has no
        {$dynamicRef: '#node'}                                | A/$dynamicRef: this keyword is not supported
        {dependencies: {a: [b]}}                              | A/dependencies: this keyword is not supported
        {$schema: 'https://example.com/dialect'}              | A/$schema: only the dialects
        {patternProperties: {'(?!a)': true}}                  | A/patternProperties/(?!a): not a regular expression
        {if: @A}                                              | A: this definition leads back to itself
        {oneOf: []}                                           | A/oneOf: at least one schema
        """)
    // spotless:on
    void refusesWhatItCannotHonour(String schema, String fault) {
        assertThatThrownBy(() -> Schemas.kubernetes().with(document(schema)))
                .isInstanceOf(InvalidSchemaException.class)
                .hasMessageContaining(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {allOf: [{properties: {a: @Secret}}, @Tcp]}
            {properties: {a: {anyOf: [@Secret, {type: 'null'}]}}}
            {oneOf: [{properties: {a: {type: string, format: uuid}}}, {properties: {a: @Secret}}]}
            {patternProperties: {a: @Secret}}
            """)
    void aPasswordShowsThroughComposition(String schema) {
        Schema kind = Schemas.kubernetes()
                .with(document("{allOf: [" + schema + "], x-k-group-version-kind: {version: v1, kind: A}}"))
                .find("v1", "A")
                .orElseThrow()
                .preferredVersion()
                .schema();

        assertThat(kind.member("a").resolved().format()).isEqualTo("password");
    }

    @Test
    void lintsEachListOnceWhereItIsWritten() {
        JsonNode document = document("""
                {allOf: [@B, {properties: {a: {anyOf: [{type: array, items: @A}, {type: 'null'}]}}}]},
                B: {oneOf: [@Tcp, {properties: {b: {type: array, items: {}}, c: @List}}]}""");

        assertThat(new Lint(List.of()).check(document))
                .map(warning -> warning.subject() + warning.field() + " " + warning.place())
                .containsExactly(
                        "List /components/schemas/List",
                        "A.a /components/schemas/A/allOf/1/properties/a/anyOf/0",
                        "B.b /components/schemas/B/oneOf/1/properties/b");
    }

    @Test
    void lintSeesAChangeOfTopologyBelowComposition() {
        String schema =
                "{properties: {b: {allOf: [@Tcp, {properties: {a: {type: array, items: {type: string}, x-k-list-type: %s}}}]}}}";

        assertThat(new Lint(List.of(document(schema.formatted("atomic")))).check(document(schema.formatted("set"))))
                .filteredOn(warning -> warning.rule() == LintWarning.Rule.TOPOLOGY_CHANGED)
                .map(LintWarning::field)
                .containsExactly(".b.a");
    }

    private static JsonNode document(String schema) {
        return yaml("{openapi: 3.1.0, info: {title: t, version: v1}, paths: {}, components: {schemas: {%s, A: %s}}}"
                .formatted(DEFINITIONS, schema)
                .replace("x-k-", "x-kubernetes-")
                .replaceAll("@(\\w+)", "{\\$ref: '#/components/schemas/$1'}"));
    }
}
