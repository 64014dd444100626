package dev.fieldwise.cli.internal.conformance;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.conformance.ScenarioResult.Status;
import dev.fieldwise.manifests.internal.text.Text;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The verdicts of a run, by topic. */
final class Scoreboard {
    private final List<ScenarioResult> verdicts;
    private final Map<String, List<ScenarioResult>> byTopic;

    Scoreboard(List<ScenarioResult> verdicts) {
        this.verdicts = verdicts;
        this.byTopic = verdicts.stream()
                .collect(Collectors.groupingBy(
                        verdict -> verdict.scenario().topic(), LinkedHashMap::new, Collectors.toList()));
    }

    long count(Status status) {
        return count(verdicts, status);
    }

    void print(Console console) {

        reasons(verdict -> verdict.status() == Status.FAILED && !verdict.isAbandoned())
                .forEach((reason, ids) -> ids.forEach(id -> console.print("FAILED " + id + ": " + reason)));
        reasons(ScenarioResult::isAbandoned)
                .forEach(
                        (reason, ids) -> console.print("FAILED " + Text.count(ids.size(), "scenario") + ": " + reason));
        reasons(verdict -> verdict.status() == Status.SKIPPED)
                .forEach((reason, ids) ->
                        console.print("skipped " + Text.count(ids.size(), "scenario") + ": " + reason));
        if (count(Status.FAILED) + count(Status.SKIPPED) > 0) {
            console.print("");
        }
        String row = "%-" + byTopic.keySet().stream().mapToInt(String::length).reduce("total".length(), Math::max)
                + "s  %6s  %6s  %17s  %7s";
        console.print(row.formatted("topic", "passed", "failed", "expected failures", "skipped"));
        BiConsumer<String, List<ScenarioResult>> printRow = (label, some) -> console.print(row.formatted(Stream.concat(
                        Stream.of(label), Stream.of(Status.values()).map(status -> count(some, status)))
                .toArray()));
        byTopic.forEach(printRow);
        printRow.accept("total", verdicts);
    }

    /** An expected failure counts as skipped there. */
    byte[] junitXml() throws XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
        xml.writeStartDocument("UTF-8", "1.0");
        startGroup(xml, "testsuites", "conformance", verdicts);
        for (Map.Entry<String, List<ScenarioResult>> topic : byTopic.entrySet()) {
            startGroup(xml, "testsuite", topic.getKey(), topic.getValue());
            for (ScenarioResult verdict : topic.getValue()) {
                start(xml, "testcase", verdict.scenario().name());
                xml.writeAttribute("classname", asXml(topic.getKey()));
                if (verdict.status() != Status.PASSED) {
                    xml.writeEmptyElement(verdict.status() == Status.FAILED ? "failure" : "skipped");
                    xml.writeAttribute("message", asXml(verdict.reason()));
                }
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
        return bytes.toByteArray();
    }

    private Map<String, List<String>> reasons(Predicate<ScenarioResult> counts) {
        return verdicts.stream()
                .filter(counts)
                .collect(Collectors.groupingBy(
                        ScenarioResult::reason,
                        LinkedHashMap::new,
                        Collectors.mapping(verdict -> verdict.scenario().id(), Collectors.toList())));
    }

    private static void startGroup(XMLStreamWriter xml, String element, String name, List<ScenarioResult> some)
            throws XMLStreamException {
        start(xml, element, name);
        xml.writeAttribute("tests", String.valueOf(some.size()));
        xml.writeAttribute("failures", String.valueOf(count(some, Status.FAILED)));
        xml.writeAttribute(
                "skipped", String.valueOf(count(some, Status.SKIPPED) + count(some, Status.EXPECTED_FAILURE)));
    }

    private static void start(XMLStreamWriter xml, String element, String name) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", asXml(name));
    }

    /** The writer lets characters through that XML does not have. */
    private static String asXml(String text) {
        return Text.inert(text).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }

    private static long count(List<ScenarioResult> some, Status status) {
        return some.stream().filter(verdict -> verdict.status() == status).count();
    }
}
