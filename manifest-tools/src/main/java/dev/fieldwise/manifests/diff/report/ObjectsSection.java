package dev.fieldwise.manifests.diff.report;

import static java.util.Comparator.comparing;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.internal.text.Text;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The objects in the Markdown. Where they do not fit, the first are cut alike, the next only named, and the last counted. */
final class ObjectsSection {
    private static final String HEADING = "\n### Objects\n";

    /** How many objects must have a paragraph for it to be routine, as a chart's version in a label is. */
    private static final int ROUTINE = 5;

    private final List<FoldedObject> folds;

    ObjectsSection(List<ObjectText> objects) {
        Map<ObjectText.Paragraph, Long> counts = objects.stream()
                .flatMap(object -> object.paragraphs().stream())
                .collect(groupingBy(identity(), counting()));
        Predicate<ObjectText.Paragraph> isRoutine = paragraph ->
                paragraph.weight() == ObjectText.Weight.ASIDE || counts.getOrDefault(paragraph, 0L) >= ROUTINE;
        this.folds = objects.stream()
                .sorted(comparing((ObjectText object) -> object.outcome().compareTo(DiffOutcome.REMOVED) > 0
                                && object.paragraphs().stream().allMatch(isRoutine))
                        .thenComparing(ObjectText::outcome))
                .map(object -> new FoldedObject(object, isRoutine))
                .toList();
    }

    long most() {
        return folds.isEmpty() ? 0 : HEADING.length() + SizeBudget.most(folds);
    }

    int least() {
        return (int) Math.min(most(), HEADING.length() + SizeBudget.size(names(folds, 0)));
    }

    String within(int room) {
        if (folds.isEmpty()) {
            return "";
        }
        int inside = room - HEADING.length();
        // The names of the others may take half of the room.
        int count = SizeBudget.most(
                folds.size(),
                first -> SizeBudget.least(folds.subList(0, first))
                                + SizeBudget.size(namesWithin(after(first), inside / 2))
                        <= inside);
        List<FoldedObject> shown = folds.subList(0, count);
        String names = namesWithin(after(count), inside - (int) SizeBudget.least(shown));
        return HEADING + SizeBudget.fit(shown, inside - SizeBudget.size(names)) + names;
    }

    private List<FoldedObject> after(int count) {
        return folds.subList(count, folds.size());
    }

    private static String namesWithin(List<FoldedObject> rest, int room) {
        return names(rest, SizeBudget.most(rest.size(), count -> SizeBudget.size(names(rest, count)) <= room));
    }

    private static String names(List<FoldedObject> rest, int count) {
        List<String> names = rest.stream().limit(count).map(FoldedObject::name).toList();
        return (count == 0
                        ? ""
                        : FoldedObject.details(
                                Text.count(count, "more object") + ", by name only", Text.codeBlock("", names)))
                + (count == rest.size()
                        ? ""
                        : "\n**" + Text.count(rest.size() - count, "more object") + "** left out.\n");
    }
}
