package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The entry point of {@code tools/learn}. */
public final class Learn {
    private static final String USAGE =
            "usage: tools/learn schemas|fields|flows KUBECONFIG\n       tools/learn check KUBECONFIG [KIND...]";

    private Learn() {}

    public static void main(String[] args) throws IOException {
        if (args.length < 3 || !List.of("schemas", "fields", "flows", "check").contains(args[1])) {
            System.err.println(USAGE);
            System.exit(2);
        }
        // Given an empty name, kubectl would turn to the default cluster.
        if (!Files.isRegularFile(Path.of(args[2]))) {
            System.err.println("there is no kubeconfig at '" + args[2] + "'");
            System.exit(2);
        }
        Path checkout = Path.of(args[0]);
        boolean agrees = true;
        try (ApiServer server = new ApiServer(Path.of(args[2]))) {
            switch (args[1]) {
                case "schemas" ->
                    write(
                            checkout.resolve(SchemaIndex.FILE),
                            SchemaIndex.of(server.release(), server.openApiDocuments(), server.resourceLists()));
                case "fields" -> write(checkout.resolve(FieldFacts.FILE), learnFields(server));
                case "flows" -> agrees = FlowCheck.run(server);
                default -> agrees = Differential.run(server, List.of(args).subList(3, args.length));
            }
        }
        System.exit(agrees ? 0 : 1);
    }

    private static String learnFields(ApiServer server) throws IOException {
        FieldFacts facts = new FieldFacts();
        Samples samples = new Samples();
        EchoProbe.run(server, samples, facts);
        TrialFacts.learn(
                samples.objects().parallelStream()
                        .flatMap(object -> trials(server, samples, object))
                        .toList(),
                facts);
        return facts.table(samples.objects().stream()
                .map(object -> Resource.of(object).kind().toString())
                .toList());
    }

    private static Stream<Trial> trials(ApiServer server, Samples samples, ObjectNode object) {
        List<Trial> trials = new ArrayList<>(Explorer.creations(server, samples, object));
        // Required fields are checked only outside the status, so refusals there do not count.
        Explorer.whileStored(
                server,
                object,
                live -> Explorer.statusApplies(server, samples, object).stream()
                        .filter(trial ->
                                trial.isAccepted() && trial.place().toString().startsWith("/status"))
                        .forEach(trials::add));
        return trials.stream();
    }

    private static void write(Path file, String text) throws IOException {
        Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        System.err.println("wrote " + file);
    }
}
