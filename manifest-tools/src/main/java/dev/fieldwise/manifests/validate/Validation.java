package dev.fieldwise.manifests.validate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.Progress;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.PlainType;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.Diagnostic.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a cluster would refuse in some manifests if they were created, and all that was not checked. Each finding is one
 * of the {@link #failures}, the {@link #warnings} or the {@link #notes}.
 *
 * @param checked how many objects were checked
 * @param kubernetesVersions the releases whose rules they were checked by. Plain resources have none
 * @param isStrict whether it also fails where it cannot vouch for the files
 */
public record Validation(List<Finding> findings, int checked, List<String> kubernetesVersions, boolean isStrict) {
    /** More warnings of one sort than this become one line. */
    private static final int MOST_ALIKE = 3;

    /** Copies the lists. */
    public Validation {
        findings = List.copyOf(findings);
        kubernetesVersions = List.copyOf(kubernetesVersions);
    }

    /**
     * Validates every document. The CRDs among them count as schemas. If neither the settings nor a snapshot name a release,
     * what only one after 1.34 accepts is a warning.
     *
     * @throws dev.fieldwise.schema.model.InvalidSchemaException if a schema of the settings is broken
     */
    public static Validation of(Manifests manifests, ClusterSettings cluster) {
        return of(manifests, cluster, Progress.SILENT);
    }

    /** The same, and tells how far it has come. */
    public static Validation of(Manifests manifests, ClusterSettings cluster, Progress progress) {
        return across(List.of(), manifests, cluster, progress);
    }

    /**
     * Validates for each of some releases, as before an upgrade. A finding that they share is there once, and {@linkplain Finding#kubernetesVersions names them}.
     *
     * @param releases such as {@code 1.33}. They take the place of that of the settings, unless there is none
     * @throws dev.fieldwise.manifests.BadInputException if one is not a release
     */
    public static Validation across(
            List<String> releases, Manifests manifests, ClusterSettings cluster, Progress progress) {
        List<Finding> findings = new ArrayList<>(manifests.findings());
        if (manifests.documents().isEmpty()
                && findings.stream()
                        .noneMatch(found -> found.code() == Code.UNREADABLE_FILE || found.code() == Code.NO_OBJECTS)) {
            Diagnostic none = Diagnostic.of(Code.NO_OBJECTS, "there is no object to validate");
            findings.add(new Finding(
                    none, findings.isEmpty() ? null : findings.get(0).position(), null));
        }
        if (!cluster.type().isEmpty()) {
            Catalog catalog = Catalog.of(cluster, Manifests.NONE, findings::add);
            PlainType type = catalog.plainType().orElseThrow();
            progress.forEach(
                    "validating",
                    manifests.documents(),
                    document -> findings.addAll(type.findingsIn(document, catalog)));
            return new Validation(findings, manifests.documents().size(), List.of(), false);
        }
        List<ClusterSettings> clusters = releases.isEmpty()
                ? List.of(cluster)
                : releases.stream().map(cluster::withKubernetesVersion).toList();
        Map<String, Catalog> catalogs = new LinkedHashMap<>();
        for (ClusterSettings each : clusters) {
            catalogs.put(each.kubernetesVersion(), Catalog.of(each, manifests, found -> {
                // A file may be both a schema and an input, and each release reads it.
                if (!findings.contains(found)) {
                    findings.add(found);
                }
            }));
        }
        ObjectCheck check = new ObjectCheck(catalogs, manifests.documents(), cluster.namespace());
        progress.forEach("validating", manifests.documents(), document -> findings.addAll(check.findingsIn(document)));
        findings.addAll(check.findingsInAll());
        return new Validation(
                findings,
                manifests.documents().size() - Skip.NO_SCHEMA.countIn(findings),
                catalogs.values().stream()
                        .map(catalog -> catalog.schemas().kubernetesRelease())
                        .distinct()
                        .toList(),
                false);
    }

    /** The same findings, of which every gap that the user can close is a failure, as with {@code --strict}. */
    public Validation strict() {
        return new Validation(findings, checked, kubernetesVersions, true);
    }

    /** Whether there is no failure. */
    public boolean passes() {
        return findings.stream().noneMatch(this::fails);
    }

    /** The findings that fail the validation. */
    public List<Finding> failures() {
        return findings.stream().filter(this::fails).toList();
    }

    /** The findings that do not fail it, though something is doubtful or was not checked. */
    public List<Finding> warnings() {
        return findings.stream()
                .filter(found -> !fails(found) && !isNote(found))
                .toList();
    }

    /** The files and documents that were passed over for a good reason, as a README is. */
    public List<Finding> notes() {
        return findings.stream().filter(Validation::isNote).toList();
    }

    /** The warnings for people to read, where many of one sort are one line. */
    public List<String> warningLines() {
        return warnings().stream()
                .collect(groupingBy(Validation::sortOf, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .flatMap(alike -> alike.size() <= MOST_ALIKE
                        ? alike.stream().map(Finding::toString)
                        : Stream.of(
                                alike.get(0) + " (and " + (alike.size() - 1) + " more like it, which -o json lists)"))
                .toList();
    }

    /** Such as {@code checked 41 objects, skipped 2 objects with no schema: 0 findings, 2 warnings (Kubernetes 1.34)}. */
    public String summary() {
        return "checked " + Text.count(checked, "object") + ", skipped " + Skip.counted(findings) + ": "
                + Text.count(failures().size(), "finding") + ", "
                + Text.count(warnings().size(), "warning")
                + (kubernetesVersions.isEmpty() ? "" : " " + Text.releases(kubernetesVersions));
    }

    /** The report of {@code -o json}. */
    public JsonNode toJson() {
        return JsonReport.of(this);
    }

    /** The report for code scanning, in SARIF 2.1.0. Files are named relative to the working directory. */
    public JsonNode toSarif() {
        return SarifReport.of(this);
    }

    /** The workflow commands that GitHub Actions shows as annotations, a line each. */
    public List<String> toGitHubCommands() {
        return GitHubReport.of(this);
    }

    /** What SARIF and GitHub both call the level of a failure or a warning. */
    String levelOf(Finding finding) {
        return fails(finding) ? "error" : "warning";
    }

    List<Finding> failuresAndWarnings() {
        return findings.stream().filter(found -> !isNote(found)).toList();
    }

    private boolean fails(Finding finding) {
        return finding.diagnostic().isRefusal() || (isStrict && isForTheUserToSettle(finding));
    }

    /** No edit tells how a cluster is set up or what its release does, a cluster takes what it only warns of, and an invalid object that only warns was let through on purpose. */
    private static boolean isForTheUserToSettle(Finding finding) {
        return switch (finding.code()) {
            case DEPENDS_ON_CLUSTER, WEBHOOKS, UNKNOWN_RELEASE, DEPRECATED, LIKELY_MISTAKE, ENCRYPTED, INVALID_OBJECT ->
                false;
            default -> !isNote(finding);
        };
    }

    private static boolean isNote(Finding finding) {
        return finding.severity() == Severity.NOTE;
    }

    /** Warnings are alike if they say the same of the same field, in whichever item. A duplicate's words name its twin. */
    private static List<Object> sortOf(Finding warning) {
        if (warning.code() == Code.DUPLICATE_OBJECT || warning.code() == Code.DUPLICATE_KEY) {
            return List.of(warning.code());
        }
        List<PathElement> members = warning.diagnostic().path().elements().stream()
                .filter(PathElement.Member.class::isInstance)
                .toList();
        return List.of(members, warning.diagnostic().message(), warning.kubernetesVersions());
    }
}
