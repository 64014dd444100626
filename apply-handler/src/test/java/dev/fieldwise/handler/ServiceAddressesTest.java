package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.apply;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What cannot be recorded from a server that allocates, and has only IPv4. */
class ServiceAddressesTest {
    private static final String BOTH =
            "ipFamilyPolicy: RequireDualStack, clusterIP: 'fd00::1', clusterIPs: ['fd00::1', %s]";

    @Test
    void anyFamilyMayBeTheClusters() {
        assertThat(families(null, "ipFamilies: [IPv6]")).containsExactly("IPv6");
        assertThat(families(null, "clusterIP: 'fd00::1'")).containsExactly("IPv6");
        assertThat(families(null, "ipFamilyPolicy: RequireDualStack")).containsExactly("IPv4", "IPv6");
        assertThat(families(null, BOTH.formatted("10.0.0.1"))).containsExactly("IPv6", "IPv4");
    }

    @Test
    void theSecondAddressCanGoButNotChange() {
        JsonNode live = apply(null, service(BOTH.formatted("10.0.0.1")), "me");
        assertThat(families(live, "ipFamilyPolicy: SingleStack")).containsExactly("IPv6");
        assertThatThrownBy(() -> families(live, BOTH.formatted("10.0.0.2")))
                .hasMessageStartingWith(".spec.clusterIPs: field is immutable");
    }

    @Test
    void aServiceWithNoAddressYetCannotBecomeHeadless() {
        JsonNode live = apply(null, service(""), "me");
        assertThat(families(live, "clusterIP: 10.0.0.1")).containsExactly("IPv4");
        assertThatThrownBy(() -> families(live, "clusterIP: None"))
                .hasMessageStartingWith(".spec.clusterIP: field is immutable");
    }

    private static List<String> families(@Nullable JsonNode live, String spec) {
        JsonNode families = apply(live, service(spec), "me").at("/spec/ipFamilies");
        return families.valueStream().map(JsonNode::asText).toList();
    }

    private static JsonNode service(String spec) {
        return yaml("{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 80}], %s}}"
                .formatted(spec));
    }
}
