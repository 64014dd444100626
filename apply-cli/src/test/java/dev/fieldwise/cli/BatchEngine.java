package dev.fieldwise.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.vectors.Strictness;

/** Answers each request by a run of the command. */
final class BatchEngine implements Implementation {
    private final Object[] arguments;

    BatchEngine(Object... arguments) {
        this.arguments = arguments.clone();
    }

    @Override
    public JsonNode answer(ObjectNode request) {
        return JsonText.parse(Run.withInput(request.toString(), arguments).out());
    }

    @Override
    public Strictness strictness() {
        return new Strictness(true, true);
    }
}
