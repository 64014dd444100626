package dev.fieldwise.model.internal.check;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.Code;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a walk over an object stands. It takes the walk's findings, and costs next to nothing when there are none. */
public final class Place {
    private static final int MEMBER = -1;
    private static final int KEY = -2;

    private final @Nullable Place parent;
    private final String name;
    /** The position of an item, or else the sort of step that leads here. */
    private final int index;

    private final @Nullable Supplier<String> alias;

    /** It is null where the step itself finds what was given. */
    private final @Nullable Supplier<JsonNode> given;

    private final Walk walk;

    private Place(
            @Nullable Place parent,
            String name,
            int index,
            @Nullable Supplier<String> alias,
            @Nullable Supplier<JsonNode> given,
            Walk walk) {
        this.parent = parent;
        this.name = name;
        this.index = index;
        this.alias = alias;
        this.given = given;
        this.walk = walk;
    }

    /** The start of a walk, with no findings yet. */
    public static Place root() {
        return root(MissingNode.getInstance());
    }

    /** The same, for an object that was decoded from this one. */
    public static Place root(JsonNode given) {
        return new Place(null, "", MEMBER, null, null, new Walk(given));
    }

    /** What the request had here before decoding, or a missing node. */
    public JsonNode given() {
        if (given != null) {
            return given.get();
        }
        if (parent == null) {
            return walk.given();
        }
        return index < 0 ? parent.given().path(name) : parent.given().path(index);
    }

    /** This place, where what the request had is found in another way. */
    public Place givenAs(Supplier<JsonNode> search) {
        return new Place(parent, name, index, alias, search, walk);
    }

    public Place member(String member) {
        return new Place(this, member, MEMBER, null, null, walk);
    }

    /** An entry of a built-in kind's map, which the server spells otherwise than a field. */
    public Place key(String key) {
        return new Place(this, key, KEY, null, null, walk);
    }

    public Place item(int position) {
        return new Place(this, "", position, null, null, walk);
    }

    /** This place, which the server's causes call by the name of another, or of something below that. */
    public Place calledAs(Place other, String below) {
        return new Place(parent, name, index, () -> joined(other.field(), below), given, walk);
    }

    public boolean isRoot() {
        return parent == null;
    }

    /** The root is its own. */
    public Place parent() {
        return parent == null ? this : parent;
    }

    /** The empty string for the root and for an item. */
    public String name() {
        return name;
    }

    /** Notes what is wrong here, and the places whose owners are to blame. The message must not quote the value. */
    public void report(String message, Place... culprits) {
        report(Reason.INVALID, message, culprits);
    }

    public void reportRequired(Place... culprits) {
        report(Reason.REQUIRED, "a value is required", culprits);
    }

    public void report(Reason reason, String message, Place... culprits) {
        if (walk.hasRoomFor(reason)) {
            List<JsonPointer> pointers = Stream.of(culprits).map(Place::pointer).toList();
            walk.add(new FieldError(reason, pointer(), field(), message, pointers, false));
        }
    }

    /** Notes that the value here may not change as it did. */
    public void reportChange(Reason reason, String message) {
        if (walk.hasRoomFor(reason)) {
            walk.add(new FieldError(reason, pointer(), field(), message, List.of(pointer()), true));
        }
    }

    /** The place at the end of these members. */
    public Place at(JsonPointer members) {
        return members.matches() ? this : member(members.getMatchingProperty()).at(members.tail());
    }

    public void reportExpected(String expectation, JsonNode value) {
        report(Reason.TYPE_INVALID, "expected " + expectation + ", got " + JsonValues.describe(value));
    }

    /** Notes that the member here is not among the declared ones, and was left out. */
    public void reportUnknown(Collection<String> declared) {
        if (walk.hasRoomFor(Reason.UNKNOWN)) {
            String guess = Spelling.didYouMean(name, declared);
            report(guess.isEmpty() ? Reason.UNKNOWN : Reason.MISSPELT, "field not declared in schema" + guess);
        }
    }

    /** Runs a check, and keeps only some of what it reports. */
    public void keepOnly(Predicate<FieldError> wanted, Runnable check) {
        walk.keepOnly(wanted, check);
    }

    /** All that the whole walk has found so far. */
    public List<FieldError> findings() {
        return walk.findings();
    }

    /** Notes something that the writer should know, and that is no reason to refuse. A text counts once in a walk, but a warning of the server once at each place. */
    public void remark(Code code, String message) {
        walk.add(new Remark(code, pointer(), message));
    }

    /** All that the whole walk has remarked so far. */
    public List<Remark> remarks() {
        return walk.remarks();
    }

    /** Whether a default may be filled in here. Those of a schema can contain themselves, or multiply. */
    public boolean admitsDefault(JsonNode value) {
        int depth = 0;
        for (Place above = parent; above != null; above = above.parent) {
            depth++;
        }
        return admitsDefault(value, depth);
    }

    /** The same for a place that many steps below the root. */
    public boolean admitsDefault(JsonNode value, int depth) {
        return walk.admitsDefault(value, depth);
    }

    private JsonPointer pointer() {
        if (parent == null) {
            return JsonPointer.empty();
        }
        return index < 0
                ? parent.pointer().appendProperty(name)
                : parent.pointer().appendIndex(index);
    }

    /** As the server spells it, such as {@code spec.containers[0].resources.limits[cpu]}. */
    private String field() {
        if (alias != null) {
            return alias.get();
        }
        if (parent == null) {
            return "";
        }
        return index == MEMBER
                ? joined(parent.field(), name)
                : parent.field() + "[" + (index == KEY ? name : index) + "]";
    }

    private static String joined(String field, String below) {
        return field.isEmpty() || below.isEmpty() || below.startsWith("[") ? field + below : field + "." + below;
    }
}
