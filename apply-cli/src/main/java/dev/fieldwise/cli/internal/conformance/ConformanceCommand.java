package dev.fieldwise.cli.internal.conformance;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Level;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Strictness;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fieldwise conformance}. */
@Command(
        name = "conformance",
        sortOptions = false,
        customSynopsis = {
            "fieldwise conformance [SUITE...] [OPTIONS] -- COMMAND...",
            "       fieldwise conformance [SUITE...] [OPTIONS] --kubeconfig FILE",
            "       fieldwise conformance [SUITE...] [OPTIONS] --export"
        },
        description = "Test an implementation of apply: a command that speaks the line protocol, or an API server.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise conformance --level merge --show-requests -- ./my-engine",
            "  fieldwise conformance new-case.yaml --kubeconfig test-server.conf --record"
        })
public final class ConformanceCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SUITE", description = "Files or folders of scenarios. Default: the bundled corpus.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--filter",
            paramLabel = "REGEX",
            description = "Play only the scenarios whose topic/name holds a match.")
    Pattern filter = Pattern.compile("");

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "Play only up to merge, schema, kinds or admission. Default: all.")
    Level level = Level.ADMISSION;

    @Option(names = "--wording", description = "Also compare the messages of conflicts, to the letter.")
    boolean comparesWording;

    @Option(
            names = "--show-requests",
            description = "Print the request, the right answer and the given one of each step that fails.")
    boolean showsRequests;

    @Option(
            names = "--export",
            description = "Play nothing, and print each scenario as a line of JSON, with whole requests.")
    boolean exports;

    @Option(
            names = "--causes",
            description = "Also compare the fields and reasons that a refusal names, where they were recorded.")
    boolean comparesCauses;

    @Option(
            names = "--expected-failures",
            paramLabel = "FILE",
            description = "Scenarios that must still fail, one topic/name a line.")
    @Nullable
    String expectedFailures;

    @Option(names = "--write-expected-failures", description = "Make that file list what fails now.")
    boolean writesFailures;

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the results there.")
    @Nullable
    String junitXml;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for one answer. Default: 10, or 30 for a server.")
    @Nullable
    Integer timeout;

    @Option(
            names = "--kubeconfig",
            paramLabel = "FILE",
            description = "Play over HTTP, against the server of this file's current context.")
    @Nullable
    Path kubeconfig;

    @Option(
            names = "--allow-cluster-scoped",
            description = "On a server, also create and delete CRDs and other cluster-scoped objects.")
    boolean allowClusterScoped;

    @Option(
            names = "--allow-nodes",
            description = "Play on a cluster that has Nodes, or may have. It would run the scenarios' workloads.")
    boolean allowNodes;

    @Option(
            names = "--cache-delay",
            paramLabel = "SECONDS",
            description = "How long a server needs to heed a new CRD, policy or quota. Default: 3.")
    int cacheDelay = 3;

    @Option(
            names = "--record",
            description = "Write the server's answers into the suites, where a step has no expectation.")
    boolean records;

    @Spec
    @Nullable
    CommandSpec spec;

    private final Console console;

    /** Why suites were not written to. It is told after the report, which shows the expectations that failed. */
    private final List<String> unrecorded = new ArrayList<>();

    public ConformanceCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws XMLStreamException {
        List<String> arguments =
                requireNonNull(spec).commandLine().getParseResult().originalArgs();
        List<String> command =
                arguments.contains("--") ? arguments.subList(arguments.indexOf("--") + 1, arguments.size()) : List.of();
        List<String> sources = words.subList(0, words.size() - command.size());
        checkFlags(sources, command);
        List<Suite> suites =
                sources.stream().flatMap(source -> read(source).stream()).toList();
        List<Scenario> all = sources.isEmpty()
                ? Corpus.scenarios()
                : suites.stream().flatMap(suite -> suite.scenarios().stream()).toList();
        Optional<ExpectedFailures> mustFail =
                Optional.ofNullable(expectedFailures).map(file -> ExpectedFailures.read(file, writesFailures, console));
        mustFail.ifPresent(known -> known.warnOfUnknown(all, console));
        List<Scenario> chosen = choose(all);
        if (exports) {
            chosen.forEach(scenario -> console.out().print(Export.lineOf(scenario)));
            return ExitCode.DONE;
        }

        StepTally tally = new StepTally();
        List<ScenarioResult> results = kubeconfig == null
                ? new CommandPlayer(command, patience(10), strictness(), tally).play(chosen, console)
                : playOnServer(kubeconfig, chosen, suites);
        Scoreboard board = new Scoreboard(
                mustFail.map(known -> (writesFailures ? known.rewrittenFor(results) : known).appliedTo(results))
                        .orElse(results));
        board.print(console, showsRequests);
        if (comparesCauses && kubeconfig == null) {
            tally.print(console);
        }
        if (junitXml != null) {
            OutputFiles.replace(junitXml, board.junitXml());
        }
        BadInputException.throwIfAny(unrecorded);
        if (board.count(ScenarioResult.Status.SKIPPED) + board.count(ScenarioResult.Status.UNSUPPORTED)
                == results.size()) {
            throw new BadInputException("every scenario was skipped, or is unsupported");
        }
        return board.count(ScenarioResult.Status.FAILED) == 0 ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    private void checkFlags(List<String> sources, List<String> command) {
        if (Stream.of(!command.isEmpty(), kubeconfig != null, exports)
                        .filter(isGiven -> isGiven)
                        .count()
                != 1) {
            throw new BadInputException("give either a command after --, or --kubeconfig FILE, or --export");
        }
        if (writesFailures && (expectedFailures == null || expectedFailures.equals("-"))) {
            throw new BadInputException("--write-expected-failures needs --expected-failures FILE");
        }
        if (kubeconfig == null && (records || allowClusterScoped || allowNodes)) {
            throw new BadInputException("--record, --allow-cluster-scoped and --allow-nodes need --kubeconfig");
        }
        if (records && sources.isEmpty()) {
            throw new BadInputException("--record needs the suites to write to");
        }
        if (cacheDelay < 0) {
            throw new BadInputException("--cache-delay must be at least 0");
        }
        if (timeout != null && timeout < 1) {
            throw new BadInputException("--timeout must be at least 1");
        }
    }

    private List<Suite> read(String source) {
        try {
            List<Suite> suites = Suite.read(Path.of(source));
            BadInputException.throwIfAny(suites.stream()
                    .filter(suite -> records && suite.file().toString().endsWith(".gz"))
                    .filter(suite -> Recording.hasGaps(suite, comparesCauses))
                    .map(suite -> suite.file() + ": unpack it to record into it")
                    .toList());
            return suites;
        } catch (IOException e) {
            throw BadInputException.unreadable(source, e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    private List<Scenario> choose(List<Scenario> all) {
        List<Scenario> chosen = all.stream()
                .filter(level::includes)
                .filter(scenario -> filter.matcher(scenario.id()).find())
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInputException(
                    all.isEmpty() ? "there is no scenario to play" : "no scenario matches --filter and --level");
        }
        BadInputException.throwIfAny(chosen.stream()
                .filter(scenario -> !records && Recording.lacksExpectations(scenario))
                .map(scenario -> scenario.id() + ": a step has no expect; fill it in with --kubeconfig FILE --record")
                .toList());
        return chosen;
    }

    private List<ScenarioResult> playOnServer(Path config, List<Scenario> scenarios, List<Suite> suites) {
        try (Cluster cluster = new Cluster(new Kubeconfig(config, new InputFiles(console)), patience(30))) {
            JsonNode version = cluster.get("/version").required("asking for the version");
            ServerVersion server = new ServerVersion(version.path("gitVersion").asText());
            JsonNode discovery = cluster.get("/api/v1").required("discovery");
            if (!allowNodes) {
                requireNoNodes(cluster, discovery);
            }
            ServerPlayer player = new ServerPlayer(
                    cluster, allowClusterScoped, Duration.ofSeconds(cacheDelay), strictness(), console);
            List<ScenarioResult> results = player.play(scenarios);
            server.remarkOn(scenarios).ifPresent(console::print);
            if (records) {
                ServerPlayer again = new ServerPlayer(
                        cluster, allowClusterScoped, Duration.ofSeconds(cacheDelay), strictness(), console);
                again.play(
                        scenarios.stream().filter(Recording::lacksExpectations).toList());
                Recording recording = new Recording(player, again, comparesCauses, server, console);
                suites.forEach(suite -> recording.fillIn(suite).ifPresent(unrecorded::add));
            }
            return results;
        } catch (Breakdown e) {
            throw new BadInputException(e.toString());
        }
    }

    private static void requireNoNodes(Cluster cluster, JsonNode discovery) {
        JsonNode resources = discovery.path("resources");
        if (resources.isArray() && !resources.findValuesAsText("name").contains("nodes")) {
            return;
        }
        Response nodes = cluster.get("/api/v1/nodes?limit=1");
        JsonNode items = nodes.body().path("items");
        if (nodes.isSuccess() && items.isArray() && items.isEmpty()) {
            return;
        }
        String finding = items.isEmpty()
                ? "cannot tell whether this cluster has Nodes (" + nodes.failureOf("listing them") + ")"
                : "this cluster has Nodes";
        throw new BadInputException(
                finding
                        + ". A real cluster would run the scenarios' DaemonSets and order their load balancers; to play all the same, add --allow-nodes");
    }

    private Strictness strictness() {
        return new Strictness(comparesCauses, comparesWording);
    }

    private Duration patience(int usualSeconds) {
        return Duration.ofSeconds(Objects.requireNonNullElse(timeout, usualSeconds));
    }
}
