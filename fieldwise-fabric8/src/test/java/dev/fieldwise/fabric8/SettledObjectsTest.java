package dev.fieldwise.fabric8;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.fabric8.SettledObjects.Question;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettledObjectsTest {
    private static final KindVersion SCHEMA = versionOf("1.34");
    private static final JsonNode CONFIG = JsonText.parse("{\"data\": {\"a\": \"b\"}}");

    @Test
    void anAnswerHoldsOnlyForTheVeryQuestion() {
        SettledObjects settled = new SettledObjects();
        settled.add(new Question("uid", "1", "a", CONFIG, SCHEMA));

        assertThat(settled.has(new Question("uid", "1", "a", CONFIG.deepCopy(), SCHEMA)))
                .isTrue();
        assertThat(List.of(
                        new Question("other", "1", "a", CONFIG, SCHEMA),
                        new Question("uid", "2", "a", CONFIG, SCHEMA),
                        new Question("uid", "1", "b", CONFIG, SCHEMA),
                        new Question("uid", "1", "a", CONFIG.path("data"), SCHEMA),
                        new Question("uid", "1", "a", CONFIG, versionOf("1.32"))))
                .noneMatch(settled::has);
    }

    private static KindVersion versionOf(String release) {
        return Schemas.kubernetes(release).find("v1", "ConfigMap").orElseThrow().preferredVersion();
    }
}
