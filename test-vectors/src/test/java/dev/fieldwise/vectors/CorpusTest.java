package dev.fieldwise.vectors;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CorpusTest {
    private static final Path CORPUS = Path.of("corpus");

    private static List<Suite> suites;

    @BeforeAll
    static void readOnce() throws IOException {
        suites = Suite.read(CORPUS);
    }

    @Test
    void everySuiteFitsTheSchemaAndSaysWhereItIsFrom() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(SuiteFiles.parse(Path.of("suite.schema.json")));

        assertThat(suites).isNotEmpty().allSatisfy(suite -> {
            assertThat(schema.validate(suite.content())).as("%s", suite.file()).isEmpty();
            assertThat(suite.content().has("recordedFrom"))
                    .isNotEqualTo(suite.content().has("specifiedBy"));
        });
        assertThat(schema.validate(suites.get(0).content().deepCopy().put("formatVersion", 2)))
                .isNotEmpty();
    }

    @Test
    void aCuratedFileHasOneScenarioOfItsNameWithItsRule() {
        assertThat(suites)
                .filteredOn(suite -> !suite.file().toString().endsWith(".gz"))
                .allSatisfy(suite -> {
                    assertThat(suite.scenarios()).hasSize(1);
                    Scenario scenario = suite.scenarios().get(0);
                    assertThat(suite.file()).isEqualTo(CORPUS.resolve(scenario.id() + ".yaml"));
                    assertThat(scenario.about()).isNotBlank().doesNotContain("\n");
                    assertThat(scenario.specified()).isEqualTo(scenario.topic().endsWith("-way"));
                });
    }

    @Test
    void eachCaseIsThereOnceAndRecorded() {
        assertThat(Corpus.scenarios()).extracting(Scenario::id).doesNotHaveDuplicates();
        assertThat(Corpus.scenarios().stream()
                        .collect(groupingBy(Scenario::steps, mapping(Scenario::id, toList())))
                        .values())
                .allMatch(ids -> ids.size() == 1);
        assertThat(Corpus.scenarios())
                .flatExtracting(Scenario::steps)
                .noneMatch(step -> step.expected().isMissingNode());
    }

    @Test
    void staysUnderFiveMegabytes() throws IOException {
        assertThat(SuiteFiles.in(CORPUS).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThan(5_000_000);
    }
}
