package dev.fieldwise.cel.internal.library;

import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelOptions;
import dev.cel.common.CelValidationException;
import dev.cel.extensions.CelExtensions;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelStandardFunctions;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import java.util.EnumSet;
import java.util.Set;

/** The environment that all of Kubernetes' expressions share. Make one with {@link #builder}, and use {@link #compile}. */
public final class KubernetesCel {
    public static final CelOptions OPTIONS = CelOptions.current()
            .enableHeterogeneousNumericComparisons(true)
            .enableOptionalSyntax(true)
            .enableQuotedIdentifierSyntax(false)
            .enableTimestampEpoch(true)
            .maxExpressionCodePointSize(100_000)
            .maxParseRecursionDepth(250)
            .build();

    private KubernetesCel() {}

    /** It has no variables yet. The caller binds the standard functions that it names here. */
    public static CelBuilder builder(StandardFunction... boundByCaller) {
        Set<StandardFunction> kept = EnumSet.allOf(StandardFunction.class);
        kept.removeAll(Set.of(boundByCaller));
        return CelFactory.plannerCelBuilder()
                .setOptions(OPTIONS)
                .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
                .setStandardFunctions(CelStandardFunctions.newBuilder().includeFunctions(kept).build())
                .addCompilerLibraries(CelExtensions.optional(), CelExtensions.comprehensions(), CelExtensions.strings(), CelExtensions.sets(OPTIONS))
                .addRuntimeLibraries(CelExtensions.optional(), CelExtensions.comprehensions(), CelExtensions.strings(), CelExtensions.sets(OPTIONS));
    }

    /** Parses and type-checks an expression, and checks its literals as the server does. */
    public static CelAbstractSyntaxTree compile(Cel cel, String expression) throws CelValidationException {
        return cel.compile(expression).getAst();
    }
}
