package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;

/** These hold on kube-apiserver too, but for the last. */
class WebhooksTest {
    private static final String ALLOWED = "allowed: true";

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private final Http http = Http.toOursOrReference(SERVER);
    private final String namespace = "n" + UUID.randomUUID();
    private final String maps = "/api/v1/namespaces/" + namespace + "/configmaps";
    private final WebhookServer hooks;

    WebhooksTest() throws IOException {
        hooks = new WebhookServer();
    }

    @BeforeEach
    void createNamespace() {
        http.post("/api/v1/namespaces", "metadata: {name: " + namespace + "}");
    }

    @AfterEach
    void stop() {
        hooks.close();
    }

    @Test
    void mutationsComeFirstAndAreOwnedByNobody() {
        register(
                "mutating",
                hook(
                        "a",
                        request -> WebhookServer.patching(
                                "{op: add, path: /data/b, value: c}, {op: add, path: /typo, value: 1}"),
                        ""));
        register("validating", hook("b", request -> "{allowed: true, warnings: [mind this]}", ""));

        Http.Answer created =
                http.post(maps + "?fieldManager=m&dryRun=All", "{metadata: {generateName: x-}, data: {a: b}}");

        assertThat(created.body().path("data")).isEqualTo(Http.yaml("{a: b, b: c}"));
        assertThat(created.body().at("/metadata/managedFields").toString())
                .contains("f:a")
                .doesNotContain("f:b");
        assertThat(created.warnings()).containsExactly("299 - \"mind this\"");
        JsonNode early = hooks.calls.get(0).getValue();
        JsonNode late = hooks.calls.get(1).getValue();
        assertThat(early.at("/object/metadata").fieldNames())
                .toIterable()
                .containsOnly("generateName", "namespace", "managedFields");
        assertThat(early.fieldNames())
                .toIterable()
                .containsOnly(
                        "uid",
                        "kind",
                        "resource",
                        "requestKind",
                        "requestResource",
                        "namespace",
                        "operation",
                        "userInfo",
                        "object",
                        "oldObject",
                        "dryRun",
                        "options");
        assertThat(early.get("options"))
                .isEqualTo(
                        Http.yaml("{apiVersion: meta.k8s.io/v1, kind: CreateOptions, dryRun: [All], fieldManager: m}"));
        assertThat(late.path("name").asText()).isEqualTo(created.at("/metadata/name"));
        assertThat(late.at("/object/data/b").asText()).isEqualTo("c");
        assertThat(late.at("/object/metadata/uid").asText()).isEqualTo(created.at("/metadata/uid"));
    }

    @Test
    void onlyThoseThatAskAndMissedAChangeAreInvokedAgain() {
        String again = "reinvocationPolicy: IfNeeded";
        register(
                "mutating",
                hook("a", request -> ALLOWED, again),
                hook("b", request -> ALLOWED, ""),
                hook("c", request -> WebhookServer.patching("{op: add, path: /data, value: {a: b}}"), again),
                hook("d", request -> ALLOWED, again));

        http.post(maps, "metadata: {name: a}");

        assertThat(hooks.called()).containsExactly("a", "b", "c", "d", "a");
    }

    @Test
    void aDenialKeepsItsStatus() {
        register(
                "validating",
                hook(
                        "a",
                        request -> request.path("operation").asText().equals("DELETE")
                                ? "allowed: false"
                                : request.at("/object/data/response").asText(ALLOWED),
                        ""));
        Http.Answer denied = http.post(
                maps,
                "{metadata: {name: a}, data: {response: '{allowed: false, status: {code: 422, reason: Invalid, message: too big}}'}}");
        http.post(maps, "metadata: {name: b}");
        Http.Answer kept = http.delete(maps + "/b");

        assertThat(List.of(denied.failure(), kept.failure())).containsExactly("422 Invalid", "400 ");
        assertThat(Stream.of(denied, kept)
                        .map(answer -> answer.body().path("message").asText()))
                .containsExactly(
                        "admission webhook \"a.example.com\" denied the request: too big",
                        "admission webhook \"a.example.com\" denied the request without explanation");
        JsonNode deletion = hooks.calls.get(2).getValue();
        assertThat(deletion.get("object").isNull()).isTrue();
        assertThat(deletion.at("/oldObject/metadata/name").asText()).isEqualTo("b");
    }

    @Test
    void selectorsAndConditionsPickTheWebhooks() {
        register(
                "mutating",
                hook("label", request -> ALLOWED, "objectSelector: {matchLabels: {a: b}}"),
                hook("name", request -> ALLOWED, "matchConditions: [{name: a, expression: 'request.name == \"b\"'}]"),
                hook(
                        "broken",
                        request -> ALLOWED,
                        "matchConditions: [{name: a, expression: 'request.name == \"c\" && object.data.a == \"\"'}]"));

        http.post(maps, "metadata: {name: a, labels: {a: b}}");
        http.post(maps, "metadata: {name: b}");

        assertThat(http.post(maps, "metadata: {name: c}").code()).isEqualTo(403);
        assertThat(hooks.called()).containsExactly("label", "name");
    }

    @Test
    void theFailurePolicyDecidesOnAllButAPatchThatDoesNotApply() {
        Function<JsonNode, String> respond =
                request -> switch (request.path("name").asText().split("-", 2)[0]) {
                    case "slow" -> {
                        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
                        yield ALLOWED;
                    }
                    case "uid" -> "{allowed: true, uid: other}";
                    case "untyped" -> "{allowed: true, patch: W10=}";
                    case "misfit" -> WebhookServer.patching("{op: add, path: /data, value: 1}");
                    default -> WebhookServer.patching("{op: remove, path: /nothing}");
                };
        register(
                "mutating",
                Stream.of("Fail", "Ignore")
                        .map(policy -> hook(
                                policy.toLowerCase(Locale.ROOT),
                                respond,
                                "timeoutSeconds: 1, failurePolicy: %s, objectSelector: {matchLabels: {a: %s}}"
                                        .formatted(policy, policy)))
                        .toArray(String[]::new));
        Function<String, Stream<Integer>> codes = policy -> Stream.of("slow", "uid", "untyped", "misfit", "astray")
                .map(name -> http.post(
                                maps,
                                "metadata: {name: %s-%s, labels: {a: %s}}".formatted(name, policy.length(), policy))
                        .code());

        assertThat(codes.apply("Fail")).containsOnly(500);
        assertThat(codes.apply("Ignore")).containsExactly(201, 201, 201, 500, 500);
    }

    @Test
    void aWebhookMayCallTheServerBack() {
        register(
                "validating",
                hook(
                        "a",
                        request -> "allowed: "
                                + (http.post(maps.replace("configmaps", "secrets"), "metadata: {name: a}")
                                                .code()
                                        == 201),
                        ""));

        assertThat(http.post(maps, "metadata: {name: a}").code()).isEqualTo(201);
    }

    @Test
    void aConversionWebhookServesTheOtherVersion() {
        String config = hooks.serve("convert", request -> {
            ObjectNode object = (ObjectNode) request.at("/objects/0");
            String wanted = request.path("desiredAPIVersion").asText();
            JsonNode size = object.remove(wanted.endsWith("v2") ? "size" : "width");
            object.put("apiVersion", wanted).withObject("/metadata").put("generateName", "ignored");
            if (size != null) {
                object.set(wanted.endsWith("v2") ? "width" : "size", size);
            }
            return size != null && size.asInt() == 13
                    ? "result: {status: Failure, message: unlucky}"
                    : "{result: {status: Success}, convertedObjects: [" + object + "]}";
        });
        String version =
                "{name: %s, served: true, storage: %s, schema: {openAPIV3Schema: {type: object, properties: {%s: {type: integer}}}}}";
        String group = namespace + ".example.com";
        http.post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", """
                metadata: {name: lamps.%s}
                spec: {group: %s, scope: Cluster, names: {kind: Lamp, plural: lamps}, versions: [%s, %s],
                  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: %s}}}
                """.formatted(
                group, group, version.formatted("v1", true, "size"), version.formatted("v2", false, "width"), config));
        Http.letCachesFill();
        BiFunction<String, String, Http.Answer> apply = (manager, field) -> http.send(
                "PATCH",
                "/apis/%s/%s/lamps/a?fieldManager=%s".formatted(group, manager, manager),
                Http.APPLY,
                "{apiVersion: %s/%s, kind: Lamp, metadata: {name: a}, %s}".formatted(group, manager, field));

        assertThat(apply.apply("v2", "width: 13").body().path("message").asText())
                .contains("conversion webhook", "unlucky");
        assertThat(apply.apply("v2", "width: 3").at("/width")).isEqualTo("3");
        assertThat(http.get("/apis/" + group + "/v1/lamps/a"))
                .satisfies(stored -> assertThat(stored.at("/size") + stored.at("/metadata/generateName"))
                        .isEqualTo("3"));
        assertThat(apply.apply("v1", "size: 4").failure()).isEqualTo("409 Conflict, FieldManagerConflict .width");
    }

    @Test
    @DisabledIfEnvironmentVariable(named = "FIELDWISE_REFERENCE", matches = ".+")
    void aServiceIsDownUntilItIsRoutedAndOtherHostsAreNotDialled() {
        String byService = hook("a", request -> ALLOWED, "")
                .replaceFirst("url: '.*?'", "service: {namespace: system, name: hooks, path: /a}");
        register("validating", byService);

        assertThat(http.post(maps, "metadata: {name: a}").body().path("message").asText())
                .contains("hooks.system.svc is not routed");
        SERVER.server().routeService("system", "hooks", hooks.port());
        assertThat(http.post(maps, "metadata: {name: a}").code()).isEqualTo(201);
        register("mutating", hook("b", request -> ALLOWED, "").replace("127.0.0.1", "hooks.invalid"));
        assertThat(http.post(maps, "metadata: {name: b}").body().path("message").asText())
                .contains("its host is not loopback");
    }

    private String hook(String name, Function<JsonNode, String> respond, String more) {
        return """
                {name: %s.example.com, clientConfig: %s, sideEffects: None, admissionReviewVersions: [v1],
                 namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %s}},
                 rules: [{operations: ['*'], apiGroups: [''], apiVersions: [v1], resources: [configmaps]}], %s}""".formatted(name, hooks.serve(name, respond), namespace, more);
    }

    private void register(String sort, String... webhooks) {
        assertThat(http.post(
                                "/apis/admissionregistration.k8s.io/v1/" + sort + "webhookconfigurations",
                                "{metadata: {name: %s}, webhooks: [%s]}"
                                        .formatted(namespace, String.join(", ", webhooks)))
                        .at("/metadata/name"))
                .isEqualTo(namespace);
        Http.letCachesFill();
    }
}
