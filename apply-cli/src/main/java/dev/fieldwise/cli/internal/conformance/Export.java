package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;

/** Scenarios as JSON that needs no knowledge of the suite's format: a line each, with every request whole. */
final class Export {
    private Export() {}

    static String lineOf(Scenario scenario) {
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("id", scenario.id())
                .put("level", scenario.level().toString())
                .put("about", scenario.about());
        for (Step step : scenario.steps()) {
            ObjectNode exported = line.withArrayProperty("steps").addObject();
            exported.set("request", step.request());
            exported.set("expect", step.expected());
            step.ignored()
                    .forEach(pointer -> exported.withArrayProperty("ignore").add(pointer));
        }
        return line + "\n";
    }
}
