package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values of a manifest that are encrypted, or hold a variable. A cluster never sees them as they stand, so what is said of them is void. */
public record UnknownValues(JsonNode manifest, Topology topology) {
    public static final Diagnostic ENCRYPTED = Diagnostic.of(Code.ENCRYPTED, "its encrypted values are not known");

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{#?[A-Za-z_]\\w*[^}]*}");
    private static final FieldPath DATA = FieldPath.of("data");

    /** The same diagnostics, with a gap in place of each that speaks of such a value. */
    public List<Diagnostic> discount(List<Diagnostic> found) {
        List<Diagnostic> kept = new ArrayList<>(Sops.encrypts(manifest) ? List.of(ENCRYPTED) : List.of());
        for (Diagnostic diagnostic : found) {
            if (holdsVariable(diagnostic.path())) {
                kept.add(Diagnostic.of(
                        Code.UNSUBSTITUTED, diagnostic.path(), "it holds a variable, so it is not checked"));
            } else if (!isEncrypted(diagnostic.path())) {
                kept.add(diagnostic);
            }
        }
        return kept.stream().distinct().toList();
    }

    public boolean isEncrypted(FieldPath path) {
        return valuesAt(path).anyMatch(Sops::isEncrypted);
    }

    /** A key can hold one too. */
    private boolean holdsVariable(FieldPath path) {
        return valuesAt(path).anyMatch(value -> VARIABLE.matcher(value.asText()).find())
                || (!path.isRoot()
                        && path.elements().get(path.elements().size() - 1) instanceof PathElement.Member member
                        && VARIABLE.matcher(member.name()).find());
    }

    /** The value there, or the scalar above it that stands for a whole map or list. A Secret's data may be given as its stringData. */
    private Stream<JsonNode> valuesAt(FieldPath path) {
        Stream<FieldPath> places = Stream.iterate(path, above -> !above.isRoot(), FieldPath::parent);
        if (Sops.isSecret(manifest) && path.parent().equals(DATA)) {
            places = Stream.concat(
                    places,
                    Stream.of(FieldPath.of("stringData").child(path.elements().get(1))));
        }
        return places.flatMap(place -> topology.locate(manifest, place).stream())
                .map(manifest::at);
    }
}
