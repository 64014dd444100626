package dev.fieldwise.cli.internal.schema;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.internal.types.FieldTable;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.SchemaField;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What there is to say of one field, in words. */
record Explanation(SchemaField field, @Nullable SchemaField parent, String name, Kind kind, Schemas schemas) {
    /** A list may be a list of itself. */
    private static final int DEEPEST_WRAPPING = 4;

    /** The members of this field, or of its items or values. */
    List<Explanation> members() {
        SchemaField holder = innermost(each -> each.members().isEmpty());
        return holder.members().entrySet().stream()
                .map(member -> new Explanation(member.getValue(), holder, member.getKey(), kind, schemas))
                .toList();
    }

    Explanation member(String wanted) {
        SchemaField holder = innermost(each -> each.schema().resolved().items() != null);
        SchemaField member = holder.member(wanted)
                .orElseThrow(() -> new BadInputException(kind.name() + holder.path() + " has no field " + wanted
                        + Spelling.didYouMean(wanted, holder.members().keySet())));
        return new Explanation(member, holder, wanted, kind, schemas);
    }

    String type() {
        return field.describeType();
    }

    String merging() {
        return field.insideAtomic() ? "part of an atomic value" : field.describeMerging();
    }

    String effect() {
        if (field.insideAtomic()) {
            return "An ancestor is owned and replaced whole, and this field with it.";
        }
        return switch (field.merging()) {
            case SCALAR -> "Managers who apply the same value share it. Another value is a conflict.";
            case ATOMIC_LIST, ATOMIC_MAP ->
                "It is owned and replaced whole. Any difference from another manager's value is a conflict.";
            case SET -> "Each item is known by its value, and has owners of its own.";
            case KEYED_LIST -> "Each item is known by its keys, and has owners of its own, as do its fields.";
            case GRANULAR_MAP -> "Each member has owners of its own.";
            case FREE_FORM -> "In a map each member has owners of its own. A list is owned and replaced whole.";
        };
    }

    /** Such as {@code port, protocol (default "TCP")}. */
    String keys() {
        return field.keys().entrySet().stream()
                .map(key -> key.getKey()
                        + (isTelling(key.getValue())
                                ? " (default " + CompactJson.READABLE.print(key.getValue()) + ")"
                                : ""))
                .collect(joining(", "));
    }

    /** The schemas of built-in kinds do not hold the server's defaults, but the handler's table does. */
    String defaultValue() {
        JsonNode value = field.schema().effectiveDefault();
        if (kind.builtIn()
                && parent != null
                && !parent.schema().definitionName().endsWith(".ObjectMeta")) {
            FieldTable.Facts facts = Release.of(schemas)
                    .table()
                    .row(parent.schema().definitionName())
                    .facts(name);
            boolean applies = facts.onlyIn().isEmpty() || facts.onlyIn().contains(kind.toString());
            value = facts.usualValue() != null && applies ? facts.usualValue() : value;
            if (facts.byRule() && applies && field.merging() == SchemaField.Merging.SCALAR) {
                return "depends on other fields";
            }
        }
        return value != null && isTelling(value) ? CompactJson.READABLE.print(value) : "";
    }

    String description() {
        String own = field.schema().description();
        return (own.isEmpty() ? field.schema().resolved().description() : own).strip();
    }

    private SchemaField innermost(Predicate<SchemaField> isWrapper) {
        return Stream.iterate(
                        field,
                        each -> each.items()
                                .filter(unused -> isWrapper.test(each))
                                .orElse(each))
                .skip(DEEPEST_WRAPPING)
                .findFirst()
                .orElseThrow();
    }

    /** Kubernetes' own schemas give each field that is not a pointer its zero value as a default. */
    private boolean isTelling(JsonNode value) {
        return !value.isMissingNode()
                && !(kind.builtIn() && Set.of("\"\"", "0", "{}", "false").contains(CompactJson.READABLE.print(value)));
    }
}
