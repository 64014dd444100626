package dev.fieldwise.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.tools.Verdict.Accepted;
import dev.fieldwise.tools.Verdict.Cause;
import dev.fieldwise.tools.Verdict.Refused;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckReportTest {
    private static final Verdict ACCEPTED = new Accepted(JsonText.parse("{\"spec\": {\"a\": [1]}}"));

    private final CheckReport report = new CheckReport();

    @Test
    void givesOneLineForARuleInWhicheverKind() {
        add("Deployment", invalid("spec.template.spec.containers[1].image"), ACCEPTED);
        add("Pod", invalid("spec.containers[0].image"), ACCEPTED);
        add("Job", invalid("spec.a"), invalid("spec.a", "spec.b"));
        add("Job", invalid("spec.a", "spec.b"), invalid("spec.b"));
        add("Role", ACCEPTED, invalid("rules"));
        add("Node", ACCEPTED, new Accepted(JsonText.parse("{\"spec\": {\"a\": [2]}}")));

        assertThat(report.agrees()).isFalse();
        assertThat(String.join("\n", report.lines())).isEqualTo("""
                wrongly refused:
                      1  rules Invalid | Role: no
                wrongly accepted:
                      2  containers.image Invalid | Pod: no
                other causes:
                      1  spec.a Invalid, not spec.b Invalid | Job: the server has 422 [spec.a Invalid] and we have 422 [spec.a Invalid, spec.b Invalid]
                other object:
                      1  spec.a | Node: at /spec/a/0 the server has 1 and we have 2
                the server accepted 2 writes: matched 0 (0.00%), wrongly refused 1 (50.00%), other object 1 (50.00%)
                the server refused 4 writes: matched 1 (25.00%), wrongly accepted 2 (50.00%), other causes 1 (25.00%)
                left out: 0 refusals that depend on other objects or on allocation""");
    }

    @Test
    void leavesOutOnlyWhatDependsOnTheCluster() {
        add("Pod", ACCEPTED, ACCEPTED);
        add("Pod", new Refused(403, List.of(), "no PriorityClass with name x was found"), ACCEPTED);
        add("Service", new Refused(422, List.of(), "provided port is already allocated"), ACCEPTED);
        add(
                "Service",
                new Refused(500, List.of(), "failed to create typed patch object"),
                new Refused(400, List.of(), ""));
        assertThat(report.agrees()).isTrue();

        add("Service", new Refused(422, List.of(), "spec.allocateLoadBalancerNodePorts: Forbidden"), ACCEPTED);
        assertThat(report.agrees()).isFalse();
    }

    private void add(String write, Verdict server, Verdict ours) {
        report.add(write, server, Mismatch.between(server, ours, true, "Some.field"));
    }

    private static Verdict invalid(String... fields) {
        return new Refused(
                422, Stream.of(fields).map(field -> new Cause(field, "Invalid")).toList(), "no");
    }
}
