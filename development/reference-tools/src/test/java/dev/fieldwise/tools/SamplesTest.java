package dev.fieldwise.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Test
    void whatWouldChangeTheServerIsNeverStored() throws IOException {
        assertThat(new Samples().objects())
                .filteredOn(object -> !Samples.mayBeStored(object))
                .extracting(object -> object.path("kind").asText())
                .containsExactlyInAnyOrder(
                        "APIService",
                        "IPAddress",
                        "MutatingWebhookConfiguration",
                        "ServiceCIDR",
                        "ValidatingAdmissionPolicy",
                        "ValidatingAdmissionPolicyBinding",
                        "ValidatingWebhookConfiguration");
    }
}
