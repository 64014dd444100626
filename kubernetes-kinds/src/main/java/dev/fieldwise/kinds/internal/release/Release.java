package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.types.FieldTable;
import dev.fieldwise.model.internal.types.StoredTypes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import java.util.function.Supplier;

/**
 * One release of Kubernetes, as a cluster runs it.
 *
 * @param schemas those that it publishes, which the strategies were written for
 * @param table what was learned of its fields beyond the schemas, such as their defaults
 * @param protobuf reads the numbers of its protobuf fields, which only a server needs
 * @param cluster the gates that are on, and what else is known of the cluster
 */
public record Release(Schemas schemas, FieldTable table, Supplier<JsonLines> protobuf, ClusterFacts cluster) {
    /** The bundled release, with a stock cluster's gates. */
    public static final Release BUNDLED = new Release(
            Schemas.kubernetes(),
            new FieldTable(read("kubernetes-fields.tsv")),
            () -> read("kubernetes-protobuf.tsv"),
            ClusterFacts.UNKNOWN);

    /** For a kind that is alpha, beta or newer than this release. None of its rules is known. */
    private static final Strategy UNKNOWN_KIND = new Strategy() {
        @Override
        public Traits traits() {
            return Traits.of(Trait.BARE_FINALIZERS).nameFormat(Names.PATH_SEGMENT);
        }
    };

    /** The release whose rules a handler of these schemas follows, and which a server of them serves. */
    public static Release of(Schemas schemas) {
        return BUNDLED;
    }

    /** Such as {@code 1.34}. */
    public String name() {
        return schemas.kubernetesRelease();
    }

    public Release on(ClusterFacts other) {
        return new Release(schemas, table, protobuf, other);
    }

    /** They remember the schemas that they have read, so each handler has its own. */
    public StoredTypes newTypes() {
        return new StoredTypes(schemas, table);
    }

    /** The kind is built in, though its schema may be a newer one. */
    public KindRules rules(Kind kind, StoredTypes types) {
        return new BuiltInKind(kind, strategy(kind), types, cluster);
    }

    /** Those of a custom kind are the usual ones. */
    public Traits traits(Kind kind) {
        return kind.builtIn() ? strategy(kind).traits() : Traits.USUAL;
    }

    public List<String> subresources(Kind kind) {
        return kind.builtIn() ? strategy(kind).subresources() : List.of();
    }

    /** What to tell a user whose object is checked less than its cluster would. */
    public List<Diagnostic> diagnostics(Kind kind) {
        return kind.builtIn() && Strategies.of(kind).isEmpty()
                ? List.of(Diagnostic.of(
                                Code.PARTLY_CHECKED,
                                "the rules of " + kind + " are not known, so only its types and metadata are checked")
                        .asDoubt())
                : List.of();
    }

    private static JsonLines read(String resource) {
        return new JsonLines(Release.class.getResourceAsStream(resource));
    }

    private static Strategy strategy(Kind kind) {
        return Strategies.of(kind).orElse(UNKNOWN_KIND);
    }
}
