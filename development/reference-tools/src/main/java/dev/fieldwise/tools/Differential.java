package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Holds the handler to a real server, on every field of every kind, whether the server accepts the write or refuses it. */
final class Differential {

    private final ApiServer server;
    private final Samples samples;
    private final ApplyHandler handler;
    private final Set<String> fields = ConcurrentHashMap.newKeySet();
    private final Set<String> filledFields = ConcurrentHashMap.newKeySet();
    private final CheckReport report = new CheckReport();

    private Differential(ApiServer server, Samples samples) {
        this.server = server;
        this.samples = samples;
        this.handler = ApplyHandler.of(server.schemas());
    }

    /** Checks the named kinds, or all if none is named, and says whether no difference was found. */
    static boolean run(ApiServer server, List<String> kinds) throws IOException {
        Differential check = new Differential(server, new Samples());
        check.samples.objects().parallelStream()
                .filter(server::serves)
                .filter(object ->
                        kinds.isEmpty() || kinds.contains(object.path("kind").asText()))
                .forEach(check::checkKind);

        List<String> unfilled = check.fields.stream()
                .filter(field -> !check.filledFields.contains(field))
                .sorted()
                .toList();
        check.report.lines().forEach(System.out::println);
        System.out.printf(
                "%d of %d fields filled. The server accepted no value but zero for: %s%n",
                check.filledFields.size(),
                check.fields.size(),
                unfilled.isEmpty() ? "none" : String.join(" ", unfilled));
        return check.report.agrees();
    }

    private void checkKind(ObjectNode object) {
        String url = ServedKind.of(server, object).url(object) + "?dryRun=All&fieldManager=probe";
        List<Trial> creations = Explorer.creations(server, samples, object);
        for (Trial trial : creations) {
            noteField(trial);
            compare("create", trial, null, WriteRequest.of(Verb.CREATE, trial.object(), "probe"), trial.answer());
            compareApply("first apply", trial, null, url);
        }

        Explorer.whileStored(server, object, live -> {
            for (Trial trial : creations) {
                compareApply("second apply", trial, live, url);
                if (trial.site().outer().size() <= 2) {
                    compareUpdate(trial, live, url);
                }
            }
            for (Trial trial : Explorer.statusApplies(server, samples, object)) {
                noteField(trial);
                compare(
                        "status apply",
                        trial,
                        live,
                        WriteRequest.apply(trial.object(), "probe").force(true).through(Subresource.STATUS),
                        trial.answer());
            }
        });
    }

    private void noteField(Trial trial) {
        fields.add(fieldOf(trial));
        if (trial.isAccepted() && trial.change() == Trial.Change.VALUE) {
            filledFields.add(fieldOf(trial));
        }
    }

    private void compareApply(String how, Trial trial, @Nullable JsonNode live, String url) {
        compare(
                how,
                trial,
                live,
                WriteRequest.apply(trial.object(), "probe"),
                server.send("PATCH", url, trial.object()));
    }

    /** Some kinds refuse every update that has no resourceVersion, which would hide their other rules. */
    private void compareUpdate(Trial trial, JsonNode live, String url) {
        ObjectNode sent = trial.object().deepCopy();
        sent.withObjectProperty("metadata").set("resourceVersion", live.at("/metadata/resourceVersion"));
        compare("update", trial, live, WriteRequest.of(Verb.UPDATE, sent, "probe"), server.send("PUT", url, sent));
    }

    private void compare(
            String how, Trial trial, @Nullable JsonNode live, WriteRequest request, ApiServer.Answer answer) {
        Verdict real = Verdict.of(answer);
        report.add(
                "%s, %s with %s %s".formatted(trial.resource(), how, trial.change(), trial.place()),
                real,
                Mismatch.between(real, Verdict.of(handler, live, request), live == null, fieldOf(trial)));
    }

    private static String fieldOf(Trial trial) {
        return Samples.shortName(trial.site().definition()) + "." + trial.field();
    }
}
