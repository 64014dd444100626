package dev.fieldwise.model.internal.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuantityTest {
    @Test
    void everyEverydayQuantityIsCanonicalAndInWholeThousandths() {
        List<String> everyday = IntStream.rangeClosed(0, 1100)
                .boxed()
                .flatMap(number -> Stream.of("", "n", "m", "M", "G", "Mi", "Gi")
                        .flatMap(suffix -> Stream.of(number + suffix, "0" + number + suffix)))
                .filter(Quantity::isEveryday)
                .toList();

        assertThat(everyday)
                .contains("250m", "999Gi")
                .allSatisfy(
                        text -> assertThat(Quantity.parse(text).inWholeMillis()).hasToString(text))
                .allSatisfy(text -> assertThat(Quantity.parse(text)).isEqualTo(Quantity.parse("+" + text)));
    }
}
