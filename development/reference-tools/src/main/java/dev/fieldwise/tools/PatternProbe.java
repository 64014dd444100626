package dev.fieldwise.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonText;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Has the server match patterns, through a CRD whose rules fail with what they found as the message. */
final class PatternProbe implements AutoCloseable {
    /** More rules would be over the server's limit on their estimated cost. */
    private static final int RULES = 32;

    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    private static final String PROBES = "/apis/patterns.fieldwise.dev/v1/probes";
    private static final String CRD = """
            {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
             "metadata": {"name": "probes.patterns.fieldwise.dev"},
             "spec": {"group": "patterns.fieldwise.dev", "scope": "Cluster", "names": {"kind": "Probe", "plural": "probes"},
              "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": {
               "type": "object", "x-kubernetes-validations": [%s], "properties": {
                "text": {"type": "string", "maxLength": 16384},
                "patterns": {"type": "array", "maxItems": 32, "items": {"type": "string", "maxLength": 40}}}}}}]}}""";
    private static final String RULE = """
            {"rule": "size(self.patterns) <= # || !self.text.matches(self.patterns[#])",
             "messageExpression": "'found # %s'.format([self.text.findAll(self.patterns[#]).map(m, '%x'.format([m]))])"}""";
    private static final Pattern FOUND = Pattern.compile("found (\\d+) (\\[.*])$");

    private final ApiServer server;

    PatternProbe(ApiServer server) throws InterruptedException {
        this.server = server;
        String rules = IntStream.range(0, RULES)
                .mapToObj(index -> RULE.replace("#", Integer.toString(index)))
                .collect(Collectors.joining(","));
        ApiServer.Answer answer = server.send("POST", CRDS, JsonText.parse(CRD.formatted(rules)));
        if (!answer.isSuccess()) {
            throw new IllegalStateException(answer.body().path("message").asText());
        }
        for (int tries = 0; tries < 100 && !ask(List.of(), "").isSuccess(); tries++) {
            Thread.sleep(100);
        }
    }

    boolean compiles(String pattern) {
        return ask(List.of(pattern), "").isSuccess();
    }

    /** All that each pattern finds, which must fit into a message: 512 characters do. One that finds nothing is left out. */
    Map<String, String> findAll(List<String> patterns, String text) {
        Map<String, String> found = new LinkedHashMap<>();
        for (int start = 0; start < patterns.size(); start += RULES) {
            List<String> batch = patterns.subList(start, Math.min(patterns.size(), start + RULES));
            ApiServer.Answer answer = ask(batch, text);
            if (!answer.isSuccess() && answer.code() != 422) {
                throw new IllegalStateException("a probe was answered with " + answer.code());
            }
            for (JsonNode cause : answer.body().at("/details/causes")) {
                Matcher parts = FOUND.matcher(cause.path("message").asText());
                if (!parts.find()) {
                    throw new IllegalStateException(cause.path("message").asText());
                }
                found.put(
                        batch.get(Integer.parseInt(parts.group(1))),
                        new String(HexFormat.of().parseHex(parts.group(2).replaceAll("\\P{XDigit}", "")), UTF_8));
            }
        }
        return found;
    }

    private ApiServer.Answer ask(List<String> patterns, String text) {
        ObjectNode probe = JsonNodeFactory.instance.objectNode();
        probe.put("apiVersion", "patterns.fieldwise.dev/v1")
                .put("kind", "Probe")
                .put("text", text);
        probe.putObject("metadata").put("name", "probe");
        patterns.forEach(probe.putArray("patterns")::add);
        return server.send("POST", PROBES + "?dryRun=All", probe);
    }

    @Override
    public void close() {
        server.send("DELETE", CRDS + "/probes.patterns.fieldwise.dev", JsonNodeFactory.instance.objectNode());
    }
}
