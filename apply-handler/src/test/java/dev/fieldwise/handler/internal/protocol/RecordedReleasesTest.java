package dev.fieldwise.handler.internal.protocol;

import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Recordings from servers of other releases, or with other gates. Each suite names its own. */
class RecordedReleasesTest {
    @TestFactory
    Stream<DynamicNode> answersAsEachServerDid() throws IOException {
        List<Scenario> scenarios = Suite.read(Path.of("src/test/resources/releases")).stream()
                .flatMap(suite -> suite.scenarios().stream())
                .toList();
        return Conformance.tests(RecordedVectorsTest.ENGINE, scenarios, Set.of());
    }
}
