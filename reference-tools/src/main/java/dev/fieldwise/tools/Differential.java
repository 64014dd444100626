package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Schemas;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** Holds the handler to a real server, on every field of every covered kind. */
final class Differential {

    private final ApiServer server;
    private final Samples samples;
    private final ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());
    private final Set<String> fields = ConcurrentHashMap.newKeySet();
    private final Set<String> filledFields = ConcurrentHashMap.newKeySet();
    private final LongAdder compared = new LongAdder();
    private final Collection<String> differences = new ConcurrentLinkedQueue<>();

    private Differential(ApiServer server, Samples samples) {
        this.server = server;
        this.samples = samples;
    }

    /** Checks the named kinds, or all if none is named, and says whether no difference was found. */
    static boolean run(ApiServer server, List<String> kinds) throws IOException {
        Differential check = new Differential(server, new Samples());
        check.samples.objects().parallelStream()
                .filter(object ->
                        kinds.isEmpty() || kinds.contains(object.path("kind").asText()))
                .forEach(check::checkKind);

        check.differences.stream().sorted().forEach(System.out::println);
        List<String> unfilled = check.fields.stream()
                .filter(field -> !check.filledFields.contains(field))
                .sorted()
                .toList();
        System.out.println("The server accepted no value but zero for: " + String.join(" ", unfilled));
        System.out.printf(
                "%d of %d fields filled, %d accepted writes compared, %d differences%n",
                check.filledFields.size(), check.fields.size(), check.compared.sum(), check.differences.size());
        return check.differences.isEmpty() && check.compared.sum() > 0;
    }

    private void checkKind(ObjectNode object) {
        String url = Resource.of(object).url(object);
        List<Trial> creations = accepted(Explorer.creations(server, samples, object));
        for (Trial trial : creations) {
            compare("create", trial, null, WriteRequest.of(Verb.CREATE, trial.object(), "probe"), trial.answer());
            compare(
                    "first apply",
                    trial,
                    null,
                    WriteRequest.apply(trial.object(), "probe"),
                    dryRun("PATCH", url, trial));
        }

        Explorer.whileStored(server, object, live -> {
            for (Trial trial : creations) {
                compare(
                        "second apply",
                        trial,
                        live,
                        WriteRequest.apply(trial.object(), "probe"),
                        dryRun("PATCH", url, trial));
                if (trial.site().outer().size() <= 2) {
                    compare(
                            "update",
                            trial,
                            live,
                            WriteRequest.of(Verb.UPDATE, trial.object(), "probe"),
                            dryRun("PUT", url, trial));
                }
            }
            for (Trial trial : accepted(Explorer.statusApplies(server, samples, object))) {
                compare(
                        "status apply",
                        trial,
                        live,
                        WriteRequest.apply(trial.object(), "probe").force(true).through(Subresource.STATUS),
                        trial.answer());
            }
        });
    }

    private List<Trial> accepted(List<Trial> trials) {
        for (Trial trial : trials) {
            String field = Samples.shortName(trial.site().definition()) + "." + trial.field();
            fields.add(field);
            if (trial.isAccepted() && trial.change() == Trial.Change.VALUE) {
                filledFields.add(field);
            }
        }
        return trials.stream().filter(Trial::isAccepted).toList();
    }

    private ApiServer.Answer dryRun(String method, String url, Trial trial) {
        return server.send(method, url + "?dryRun=All&fieldManager=probe", trial.object());
    }

    private void compare(
            String how, Trial trial, @Nullable JsonNode live, WriteRequest request, ApiServer.Answer answer) {
        if (!answer.isSuccess()) {
            return;
        }
        compared.increment();
        Optional<String> difference;
        try {
            difference = handler.write(live, request) instanceof WriteResult.Written written
                    ? Differences.first(answer.body(), written.object(), live == null)
                    : Optional.of("a conflict");
        } catch (RefusedException e) {
            difference = Optional.of("refused: " + e.getMessage());
        }
        difference.ifPresent(text -> differences.add(
                "%s, %s with %s %s: %s".formatted(trial.resource(), how, trial.change(), trial.place(), text)));
    }
}
