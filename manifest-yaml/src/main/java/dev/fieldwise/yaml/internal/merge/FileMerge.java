package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.internal.merge.Outline.Page;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The three-way merge of files that {@link ManifestReader} can read. */
public final class FileMerge {
    private static final String UNFAITHFUL = " (the edits cannot be combined as they are written)";

    private final ManifestReader reader = new ManifestReader(warning -> {});
    private final Set<String> conflicts = new LinkedHashSet<>();
    private final Site ours;
    private final Site theirs;

    /**
     * The outcome.
     *
     * @param file with markers if there are conflicts
     * @param conflicts their places
     */
    @SuppressWarnings("ArrayRecordComponent") // results are not compared
    public record Result(byte[] file, List<String> conflicts) {}

    private FileMerge(Structure file) {
        ours = new Site(file, false, Side.OURS, conflicts);
        theirs = new Site(file, false, Side.THEIRS, conflicts);
    }

    public static Result merge(byte[] base, byte[] ours, byte[] theirs, Structure file) {
        Sides<ByteBuffer> bytes = new Sides<>(base, ours, theirs).map(ByteBuffer::wrap);
        if (!bytes.disagree()) {
            return new Result(bytes.changer() == Side.OURS ? ours : theirs, List.of());
        }
        Sides<SavedFile> files = new Sides<>(base, ours, theirs).map(SavedFile::of);
        FileMerge merge = new FileMerge(file);
        String text = merge.text(files.map(SavedFile::text));
        return new Result(SavedFile.save(text, files), List.copyOf(merge.conflicts));
    }

    private String text(Sides<String> texts) {
        if (!texts.disagree()) {
            return texts.changed();
        }
        Sides<Optional<Outline>> outlines = texts.map(text -> Outline.of(text, reader.values("", text)));
        boolean isCut = outlines.map(Optional::isPresent).equals(new Sides<>(true, true, true));
        Optional<String> merged = isCut ? documents(outlines.map(Optional::orElseThrow)) : Optional.empty();
        if (merged.isEmpty()) {
            conflicts.add(ours.structure().place() + UNFAITHFUL);
        }
        return merged.orElseGet(() -> Markers.between(texts.ours(), texts.theirs()));
    }

    private Optional<String> documents(Sides<Outline> outlines) {
        Sides<List<Page>> pages = outlines.map(Outline::pages);
        Sides<List<String>> ids = Identities.ofDocuments(
                ours.structure(),
                pages.map(side -> side.stream().map(Page::content).toList()));
        List<Versions> merged = Interleaving.lineUp(pages, ids, Page.ABSENT, Side.OURS).stream()
                .map(this::document)
                .toList();
        boolean opensWithMarker = outlines.map(Outline::opensWithMarker).changed();
        return join(merged.stream().map(Versions::ours).toList(), opensWithMarker)
                .flatMap(ourText -> join(merged.stream().map(Versions::theirs).toList(), opensWithMarker)
                        .map(theirText -> ourText.equals(theirText)
                                ? tidied(ourText, outlines.map(Outline::text))
                                : Markers.between(ourText, theirText)));
    }

    private String tidied(String merged, Sides<String> texts) {
        String tidy = SurplusComments.drop(merged, texts);
        return tidy.equals(merged) || readsAs(tidy, reader.values("", merged)) ? tidy : merged;
    }

    /** A document as it is if we win every conflict, and as it is if they do. */
    private record Versions(Page ours, Page theirs) {}

    private Versions document(Sides<Page> pages) {
        Sides<JsonNode> values = pages.map(page -> page.content().value());
        Optional<Page> ourVersion = faithfulMerge(pages, ours.item(values));
        Optional<Page> theirVersion = faithfulMerge(pages, theirs.item(values));
        if (ourVersion.isPresent() && theirVersion.isPresent()) {
            return new Versions(ourVersion.get(), theirVersion.get());
        }
        conflicts.add(ours.item(values).structure().place() + UNFAITHFUL);
        return new Versions(pages.ours(), pages.theirs());
    }

    /** It is empty unless the merged text has the merged values, and every comment that the preferred side wrote. */
    private Optional<Page> faithfulMerge(Sides<Page> pages, Site site) {
        JsonNode value = ValueMerge.merge(pages.map(page -> page.content().value()), site);
        Entry content = TextMerge.entry(pages.map(Page::content), site);
        String marker = content.isAbsent() ? "" : Comments.gap(pages.map(Page::marker), site);
        String text = marker + content.text();
        boolean keepsComments = Comments.added(
                        pages.base().comments(), pages.get(site.preferred()).comments())
                .stream()
                .allMatch(text::contains);
        return keepsComments && readsAs(text, List.of(value))
                ? Optional.of(new Page(marker, Entry.verbatim(value, "", content.text()), List.of()))
                : Optional.empty();
    }

    private Optional<String> join(List<Page> pages, boolean opensWithMarker) {
        List<Page> present = pages.stream()
                .filter(page ->
                        !page.content().isAbsent() || !page.content().text().isEmpty())
                .toList();
        String text = new Outline(present, opensWithMarker).text();
        return Optional.of(text)
                .filter(joined -> readsAs(
                        joined,
                        present.stream().map(page -> page.content().value()).toList()));
    }

    private boolean readsAs(String text, List<JsonNode> values) {
        try {
            return withoutEmpty(reader.values("", text)).equals(withoutEmpty(values));
        } catch (ManifestException broken) {
            return false;
        }
    }

    private static List<JsonNode> withoutEmpty(List<JsonNode> documents) {
        return documents.stream()
                .filter(value -> !value.isNull() && !value.isMissingNode())
                .toList();
    }
}
