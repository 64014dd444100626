package com.example.modular;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Lint;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;

/** Uses each resource, service and optional dependency, any of which a module boundary could hide. */
public final class Main {
    public static void main(String[] arguments) throws Exception {
        Path crd = Path.of(arguments[0]);
        ApplyHandler handler =
                ApplyHandler.builder(Schemas.kubernetes().with(crd)).build();
        JsonNode gadget =
                json("{'apiVersion': 'example.com/v1', 'kind': 'Gadget', 'metadata': {'name': 'a'}, 'label': 'A'}");
        JsonNode live = ((WriteResult.Written) handler.write(null, WriteRequest.apply(gadget, "ci"))).object();
        System.out.println("applied by " + live.at("/metadata/managedFields/0/manager"));
        patch(handler, live, "[{'op': 'add', 'path': '/size', 'value': 3}]");
        patch(handler, live, "[{'op': 'add', 'path': '/size', 'value': 30}]");
        patch(handler, live, "[{'op': 'remove', 'path': '/size'}]");

        new Lint(List.of())
                .check(json("{'openapi': '3.0.0', 'paths': {}, 'components': {'schemas': {}}}"))
                .forEach(warning -> System.out.println("lint: " + warning.message()));

        try (ApplyServer server = ApplyServer.builder().plainHttp().crd(crd).start()) {
            HttpRequest request = HttpRequest.newBuilder(server.url().resolve("/api/v1/namespaces/default"))
                    .header("Accept", "application/vnd.kubernetes.protobuf")
                    .build();
            HttpResponse<Void> response =
                    HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.discarding());
            System.out.println(response.statusCode() + " "
                    + response.headers().firstValue("Content-Type").orElseThrow());
            // A store connects at its first call, so this address gets no request.
            EtcdStore.at(List.of(server.url())).close();
        }
        System.out.println("in " + ApplyServer.class.getModule() + " and " + ApplyHandler.class.getModule());
    }

    private static void patch(ApplyHandler handler, JsonNode live, String patch) throws Exception {
        try {
            WriteResult result = handler.write(live, WriteRequest.of(Verb.JSON_PATCH, json(patch), "editor"));
            System.out.println(
                    "patched to " + ((WriteResult.Written) result).object().get("size"));
        } catch (RefusedException refused) {
            System.out.println(refused.getMessage());
        }
    }

    private static JsonNode json(String text) throws Exception {
        return new ObjectMapper().readTree(text.replace('\'', '"'));
    }
}
