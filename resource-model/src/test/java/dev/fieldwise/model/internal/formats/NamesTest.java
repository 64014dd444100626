package dev.fieldwise.model.internal.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class NamesTest {
    private static final String LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";

    static Stream<Arguments> formats() {
        return Stream.of(
                Arguments.of(Names.DNS_LABEL, LABEL),
                Arguments.of(Names.DNS_SUBDOMAIN, LABEL + "(\\." + LABEL + ")*"),
                Arguments.of(Names.LABEL_VALUE, "([A-Za-z0-9]([-\\w.]*[A-Za-z0-9])?)?"),
                Arguments.of(Names.CONFIG_KEY, "(?!\\.$|\\.\\.)[-\\w.]+"),
                Arguments.of(Names.PORT_NAME, "(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*"));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void agreesWithItsPatternOnEveryShortText(Format format, String pattern) {
        Predicate<String> matches = Pattern.compile(pattern).asMatchPredicate();
        List<String> texts = List.of("");
        for (int length = 0; length <= 5; length++) {
            assertThat(texts.stream().filter(text -> format.allows(text) != matches.test(text)))
                    .isEmpty();
            texts = texts.stream()
                    .flatMap(
                            text -> Stream.of("a", "Z", "7", "-", ".", "_", "é").map(text::concat))
                    .toList();
        }
    }
}
