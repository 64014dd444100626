package dev.fieldwise.cli.internal.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.objects.PlainType;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the field that {@code KIND.field.field} names. */
record FieldQuery(KindVersion version, Explanation facts) {
    /** A step is a name, a quoted name, or brackets that stand for any item. */
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[]+)|\\[(\"[^\"]*\")]|\\[[^\\]]*]");

    static String kindIn(String query) {
        return query.split("[.\\[]", 2)[0];
    }

    static FieldQuery resolve(String query, @Nullable String apiVersion, Schemas schemas) {
        String name = kindIn(query);
        List<Kind> namesakes = schemas.kinds().stream()
                .filter(kind -> !name.isEmpty()
                        && (kind.name().equalsIgnoreCase(name)
                                || kind.plural().equalsIgnoreCase(name)
                                || kind.shortNames().contains(name)))
                .filter(kind -> apiVersion == null || kind.versions().containsKey(apiVersion))
                .sorted(Comparator.comparingInt(kind -> -kind.group().length()))
                .toList();
        String rest = query.substring(name.length());
        for (Kind kind : namesakes) {
            if ((rest + ".").startsWith("." + kind.group() + ".")
                    && !kind.group().isEmpty()) {
                return of(kind, apiVersion, rest.substring(kind.group().length() + 1), schemas);
            }
        }
        if (namesakes.isEmpty()) {
            String hint = Spelling.didYouMean(name, schemas.kindNames());
            throw new BadInputException("there is no kind " + name + (apiVersion == null ? "" : " in " + apiVersion)
                    + (hint.isEmpty() ? "; pass its CRD with --schema" : hint));
        }
        Kind last = namesakes.get(namesakes.size() - 1);
        if (namesakes.size() > 1 && !last.group().isEmpty()) {
            throw new BadInputException(
                    name + " could be " + namesakes.stream().map(Kind::toString).collect(joining(" or ")));
        }
        return of(last, apiVersion, rest, schemas);
    }

    /** The type's own name may stand before the fields. */
    static FieldQuery resolve(String query, PlainType type) {
        String path =
                kindIn(query).equals(type.name()) ? query.substring(type.name().length()) : query;
        KindVersion version = new KindVersion("", type.schema(), type.topology(), true, true, false, null, null);
        Kind kind = new Kind(
                "", type.name(), "", List.of(), List.of(), false, false, Map.of("", version), Kind.Conversion.NONE);
        return of(kind, "", kindIn(path).isEmpty() ? path : "." + path, type.schemas());
    }

    private static FieldQuery of(Kind kind, @Nullable String apiVersion, String path, Schemas schemas) {
        KindVersion version =
                apiVersion != null ? requireNonNull(kind.versions().get(apiVersion)) : kind.preferredVersion();
        Explanation facts = new Explanation(version.root(), null, "", kind, schemas);
        Matcher step = STEP.matcher(path);
        for (int offset = 0; offset < path.length(); offset = step.end()) {
            if (!step.region(offset, path.length()).lookingAt()) {
                throw new BadInputException("expected a field's name after " + kind.name() + path.substring(0, offset));
            }
            if (step.group(1) != null || step.group(2) != null) {
                facts = facts.member(
                        step.group(1) != null ? step.group(1) : step.group(2).replace("\"", ""));
            }
        }
        return new FieldQuery(version, facts);
    }
}
