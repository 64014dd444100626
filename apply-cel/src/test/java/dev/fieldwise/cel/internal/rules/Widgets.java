package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind whose spec has the given schema. */
final class Widgets {
    final ApplyHandler handler;
    final Schema root;

    Widgets(String specSchema) {
        this(parse("{type: 'object', properties: {spec: " + specSchema + "}}"));
    }

    private Widgets(JsonNode rootSchema) {
        Schemas schemas = Schemas.kubernetes().with(parse("""
                {apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: {name: 'widgets.example.com'},
                 spec: {group: 'example.com', scope: 'Namespaced', names: {plural: 'widgets', kind: 'Widget'},
                  versions: [{name: 'v1', served: true, storage: true, schema: {openAPIV3Schema: %s}}]}}
                """.formatted(rootSchema)));
        handler = ApplyHandler.of(schemas);
        root = schemas.find("example.com/v1", "Widget")
                .orElseThrow()
                .versions()
                .values()
                .iterator()
                .next()
                .schema();
    }

    static Widgets withRoot(String keywords) {
        return new Widgets(parse("{type: 'object', " + keywords + "}"));
    }

    /** The keywords of a schema, without braces, and one rule. */
    static Widgets withRule(String keywords, String rule) {
        return new Widgets(
                "{%s, 'x-kubernetes-validations': [{rule: %s}]}".formatted(keywords, TextNode.valueOf(rule)));
    }

    static ObjectNode widget(String spec) {
        return (ObjectNode)
                parse("{apiVersion: 'example.com/v1', kind: 'Widget', metadata: {name: 'x'}, spec: " + spec + "}");
    }

    /** The messages of a refusal, or else the warnings. */
    List<String> create(String spec) {
        return write(null, WriteRequest.of(Verb.CREATE, widget(spec), "me"));
    }

    List<String> update(String oldSpec, String spec) {
        return write(widget(oldSpec), WriteRequest.of(Verb.UPDATE, widget(spec), "me"));
    }

    List<String> write(@Nullable JsonNode live, WriteRequest request) {
        try {
            return ((WriteResult.Written) handler.write(live, request)).warnings();
        } catch (RefusedException refused) {
            return refused.causes().stream()
                    .map(RefusedException.Cause::message)
                    .toList();
        }
    }

    /** JSON with bare names and single quotes. */
    static JsonNode parse(String text) {
        try {
            return JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
                    .build()
                    .readTree(text);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
