package dev.fieldwise.cli.internal.conformance;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.conformance.ScenarioResult.Status;
import dev.fieldwise.manifests.internal.text.Text;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The results of a run, by topic. */
record Scoreboard(List<ScenarioResult> results) {
    long count(Status status) {
        return count(results, status);
    }

    void print(Console console, boolean showsRequests) {
        Map<String, List<ScenarioResult>> byTopic = byTopic();

        for (ScenarioResult result : results) {
            if (result.status() == Status.FAILED && !result.isAbandoned()) {
                console.print("FAILED " + result.scenario().id() + ": " + result.reason());
                ScenarioResult.Exchange exchange = result.exchange();
                if (showsRequests && exchange != null) {
                    console.print("  request:  " + exchange.step().request());
                    console.print("  expected: " + exchange.step().expected());
                    console.print("  answer:   " + exchange.answer());
                }
            }
        }
        reasons(result -> result.status() == Status.UNSUPPORTED)
                .forEach((reason, ids) ->
                        console.print("unsupported in " + Text.count(ids.size(), "scenario") + ": " + reason));
        reasons(ScenarioResult::isAbandoned)
                .forEach(
                        (reason, ids) -> console.print("FAILED " + Text.count(ids.size(), "scenario") + ": " + reason));
        reasons(result -> result.status() == Status.SKIPPED)
                .forEach((reason, ids) ->
                        console.print("skipped " + Text.count(ids.size(), "scenario") + ": " + reason));
        if (count(Status.FAILED) + count(Status.SKIPPED) + count(Status.UNSUPPORTED) > 0) {
            console.print("");
        }
        String row = "%-" + byTopic.keySet().stream().mapToInt(String::length).reduce("total".length(), Math::max)
                + "s  %6s  %6s  %17s  %7s" + (count(Status.UNSUPPORTED) > 0 ? "  %11s" : "");
        console.print(row.formatted("topic", "passed", "failed", "expected failures", "skipped", "unsupported"));
        BiConsumer<String, List<ScenarioResult>> printRow = (label, some) -> console.print(row.formatted(Stream.concat(
                        Stream.of(label), Stream.of(Status.values()).map(status -> count(some, status)))
                .toArray()));
        byTopic.forEach(printRow);
        printRow.accept("total", results);
    }

    /** An expected failure counts as skipped there, and so does what is unsupported. */
    byte[] junitXml() throws XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
        xml.writeStartDocument("UTF-8", "1.0");
        startGroup(xml, "testsuites", "conformance", results);
        for (Map.Entry<String, List<ScenarioResult>> topic : byTopic().entrySet()) {
            startGroup(xml, "testsuite", topic.getKey(), topic.getValue());
            for (ScenarioResult result : topic.getValue()) {
                start(xml, "testcase", result.scenario().name());
                xml.writeAttribute("classname", asXml(topic.getKey()));
                if (result.status() != Status.PASSED) {
                    xml.writeEmptyElement(result.status() == Status.FAILED ? "failure" : "skipped");
                    xml.writeAttribute("message", asXml(result.reason()));
                }
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
        return bytes.toByteArray();
    }

    private Map<String, List<ScenarioResult>> byTopic() {
        return results.stream().collect(groupingBy(result -> result.scenario().topic(), LinkedHashMap::new, toList()));
    }

    private Map<String, List<String>> reasons(Predicate<ScenarioResult> counts) {
        return results.stream()
                .filter(counts)
                .collect(groupingBy(
                        ScenarioResult::reason,
                        LinkedHashMap::new,
                        mapping(result -> result.scenario().id(), toList())));
    }

    private static void startGroup(XMLStreamWriter xml, String element, String name, List<ScenarioResult> some)
            throws XMLStreamException {
        start(xml, element, name);
        xml.writeAttribute("tests", String.valueOf(some.size()));
        xml.writeAttribute("failures", String.valueOf(count(some, Status.FAILED)));
        xml.writeAttribute(
                "skipped", String.valueOf(some.size() - count(some, Status.PASSED) - count(some, Status.FAILED)));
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
        return some.stream().filter(result -> result.status() == status).count();
    }
}
