package dev.fieldwise.handler.internal.protocol;

import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Recordings from servers of other releases, or with other gates. Each suite names its own. */
class RecordedReleasesTest {
    @TestFactory
    Stream<DynamicNode> answersAsEachServerDid() {
        return Conformance.tests(RecordedVectorsTest.ENGINE, scenarios(), Set.of());
    }

    static List<Scenario> scenarios() {
        try {
            return Suite.read(Path.of("src/test/resources/releases")).stream()
                    .flatMap(suite -> suite.scenarios().stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
