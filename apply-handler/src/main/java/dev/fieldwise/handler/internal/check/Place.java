package dev.fieldwise.handler.internal.check;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a walk over an object stands. It takes the walk's findings, and costs next to nothing when there are none. */
public final class Place {
    private final @Nullable Place parent;
    private final @Nullable String name;
    private final int index;
    private final Walk walk;

    private Place(@Nullable Place parent, @Nullable String name, int index, Walk walk) {
        this.parent = parent;
        this.name = name;
        this.index = index;
        this.walk = walk;
    }

    /** The start of a walk, with no findings yet. */
    public static Place root() {
        return new Place(null, null, 0, new Walk());
    }

    public Place member(String member) {
        return new Place(this, member, 0, walk);
    }

    public Place item(int position) {
        return new Place(this, null, position, walk);
    }

    /** Notes what is wrong here, and the places whose owners are to blame. The message must not quote the value. */
    public void report(String message, Place... causes) {
        report(Finding.Sort.INVALID, message, causes);
    }

    public void reportRequired(Place... causes) {
        report(Finding.Sort.REQUIRED, "a value is required", causes);
    }

    public void report(Finding.Sort sort, String message, Place... causes) {
        if (walk.hasRoomFor(sort)) {
            walk.add(new Finding(
                    sort,
                    pointer(),
                    message,
                    Stream.of(causes).map(Place::pointer).toList()));
        }
    }

    public void reportImmutable(String message) {
        report(Finding.Sort.IMMUTABLE, message, this);
    }

    /** Notes what another walk from here found. */
    public void adopt(Finding finding) {
        if (walk.hasRoomFor(finding.sort())) {
            walk.add(finding);
        }
    }

    /** The place at the end of these members. */
    public Place at(JsonPointer members) {
        return members.matches() ? this : member(members.getMatchingProperty()).at(members.tail());
    }

    public void reportExpected(String expectation, JsonNode value) {
        report(Finding.Sort.TYPE_INVALID, "expected " + expectation + ", got " + JsonValues.describe(value));
    }

    /** Notes that the member here is not among the declared ones, and was left out. */
    public void reportUnknown(Collection<String> declared) {
        if (walk.hasRoomFor(Finding.Sort.UNKNOWN)) {
            report(
                    Finding.Sort.UNKNOWN,
                    "field not declared in schema" + Spelling.didYouMean(requireNonNull(name), declared));
        }
    }

    /** All that the whole walk has found so far. */
    public List<Finding> findings() {
        return walk.findings();
    }

    /** Whether a default may be filled in here. Those of a schema can contain themselves, or multiply. */
    public boolean admitsDefault(JsonNode value) {
        int depth = 0;
        for (Place above = parent; above != null; above = above.parent) {
            depth++;
        }
        return walk.admitsDefault(value, depth);
    }

    private JsonPointer pointer() {
        if (parent == null) {
            return JsonPointer.empty();
        }
        return name != null
                ? parent.pointer().appendProperty(name)
                : parent.pointer().appendIndex(index);
    }
}
