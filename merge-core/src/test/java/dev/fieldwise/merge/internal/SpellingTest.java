package dev.fieldwise.merge.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
    private static final List<String> NAMES = List.of("replicas", "selector", "env", "name", "imagePullPolicy");

    @ParameterizedTest
    @CsvSource({
        "replica,replicas",
        "Replicas,replicas",
        "nmae,name",
        "evn,env",
        "slecetor,selector",
        "image_pull_policy,imagePullPolicy"
    })
    void suggestsACloseName(String given, String meant) {
        assertThat(Spelling.didYouMean(given, NAMES)).isEqualTo("; did you mean " + meant + "?");
    }

    @Test
    void ofTwoNamesThatAreAsCloseItTakesTheFirstInTheAlphabet() {
        assertThat(Spelling.didYouMean("abcx", List.of("abcz", "abcy"))).contains("abcy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x", "port", "template", "env"})
    void staysSilentWhenNoOtherNameIsClose(String given) {
        assertThat(Spelling.didYouMean(given, NAMES)).isEmpty();
    }
}
