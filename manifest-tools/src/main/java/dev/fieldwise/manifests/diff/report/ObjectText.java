package dev.fieldwise.manifests.diff.report;

import static java.util.stream.Collectors.toSet;

import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.diff.Difference;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.manifests.diff.OwnershipChange;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.objects.ConflictText;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One object's part of a report for people.
 *
 * @param verdict what becomes of it, in a few words
 */
record ObjectText(ObjectDiff diff, DiffOutcome outcome, String verdict, List<Paragraph> paragraphs) {
    /** A first apply shares every field that it names, which would bury the changes. */
    private static final int MOST_GAINS_IN_A_PREVIEW = 10;

    /** How much a paragraph matters where not all can be shown. */
    enum Weight {
        WARNING,
        CHANGE,
        ASIDE
    }

    /** The lines on one conflict, change or note. */
    record Paragraph(Weight weight, List<String> lines) {}

    static ObjectText of(ObjectDiff diff, boolean isPreview) {
        DiffOutcome outcome = diff.outcome(isPreview);
        List<Paragraph> paragraphs = new ArrayList<>();
        warnings(diff).forEach(lines -> paragraphs.add(new Paragraph(Weight.WARNING, lines)));
        changes(diff, isPreview).forEach(lines -> paragraphs.add(new Paragraph(Weight.CHANGE, lines)));
        diff.findings().stream()
                .filter(finding -> !finding.diagnostic().isRefusal() && !Gaps.mayHideChange(finding))
                .forEach(
                        note -> paragraphs.add(new Paragraph(Weight.WARNING, List.of("note: " + Remarks.under(note)))));
        diff.ownership().forEach(handover -> paragraphs.add(ownership(handover, isPreview)));
        return new ObjectText(diff, outcome, verdict(diff, outcome, isPreview), paragraphs);
    }

    List<String> lines() {
        return paragraphs.stream()
                .flatMap(paragraph -> paragraph.lines.stream())
                .toList();
    }

    private static String verdict(ObjectDiff diff, DiffOutcome outcome, boolean isPreview) {
        List<FieldPath> deleted = diff.deletedByKubectl();
        String warning = "kubectl would delete " + Text.count(deleted.size(), "field");
        return switch (outcome) {
            case CONFLICTS -> Text.count(diff.conflicts().size(), "conflict");
            case CHANGED_BY_KUBECTL -> warning;
            case UNCHANGED ->
                diff.findings().stream().anyMatch(Gaps::isGap)
                        ? "no change found, but not fully checked"
                        : outcome.words();
            case OWNERSHIP -> isPreview ? "only ownership changes" : "ownership changed";
            default -> outcome.words() + (deleted.isEmpty() ? "" : ", and " + warning);
        };
    }

    private static List<List<String>> warnings(ObjectDiff diff) {
        List<List<String>> warnings = new ArrayList<>();
        diff.findings().stream()
                .filter(Gaps::mayHideChange)
                .forEach(gap -> warnings.add(List.of("? " + Remarks.under(gap))));
        diff.refusals().forEach(refusal -> warnings.add(List.of("! " + Remarks.under(refusal))));
        diff.conflicts()
                .forEach(conflict ->
                        warnings.add(listed("! conflict: " + conflict.path(), ConflictText.details(conflict))));
        List<FieldPath> deleted = diff.deletedByKubectl();
        if (!deleted.isEmpty()) {
            List<String> lines = new ArrayList<>(listed("! " + ConflictText.migrationWarning(deleted) + ":", deleted));
            lines.add("  " + ConflictText.MIGRATION_ADVICE);
            warnings.add(lines);
        }
        return warnings;
    }

    private static List<List<String>> changes(ObjectDiff diff, boolean isPreview) {
        Set<FieldPath> contested = diff.conflicts().stream().map(Conflict::path).collect(toSet());
        List<List<String>> changes = new ArrayList<>();
        for (Difference change : diff.changes()) {
            if (change.path().isRoot() && change.type() == Difference.Type.ADDED) {
                changes.add(ChangeLines.signed('+', change.after()));
            } else if (!contested.contains(change.path())
                    && !(change.path().isRoot() && change.type() == Difference.Type.REMOVED)) {
                changes.add(ChangeLines.of(change, isPreview ? " (pruned)" : ""));
            }
        }
        return changes;
    }

    private static Paragraph ownership(OwnershipChange handover, boolean isPreview) {
        List<Object> fields = new ArrayList<>(handover.paths());
        if (isPreview && !handover.isLoss() && fields.size() > MOST_GAINS_IN_A_PREVIEW + 1) {
            List<Object> rest = fields.subList(MOST_GAINS_IN_A_PREVIEW, fields.size());
            String count = "and " + rest.size() + " more, which -o json names";
            rest.clear();
            fields.add(count);
        }
        return new Paragraph(
                handover.isLoss() ? Weight.WARNING : Weight.ASIDE,
                listed((isPreview ? "note: " : "~ ") + handover.summary(isPreview) + ":", fields));
    }

    private static List<String> listed(String heading, List<?> items) {
        return Stream.concat(Stream.of(heading), items.stream().map(item -> "    " + item))
                .toList();
    }
}
