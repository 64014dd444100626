package dev.fieldwise.yaml.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

class KubectlScannerTest {
    @Test
    void marksAreOffsetsIntoTheTextAsGiven() {
        String text = "a: |\t\n  x\n---#c\n\uFEFFb: [c:, d]\n";
        List<String> scalars = new ArrayList<>();

        for (Parser events = KubectlScanner.parse(text); !events.checkEvent(Event.ID.StreamEnd); ) {
            if (events.getEvent() instanceof ScalarEvent scalar) {
                scalars.add(text.substring(
                        scalar.getStartMark().getIndex(), scalar.getEndMark().getIndex()));
            }
        }

        assertThat(scalars).containsExactly("a", "|\t\n  x\n", "b", "c:", "d");
    }
}
