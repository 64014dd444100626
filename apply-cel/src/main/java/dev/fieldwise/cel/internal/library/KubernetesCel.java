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
import dev.cel.runtime.RuntimeEquality;
import dev.cel.runtime.RuntimeHelpers;
import dev.cel.validator.CelValidatorFactory;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.Set;
import java.util.function.BiPredicate;

/** The environment that all of Kubernetes' expressions share. Make one with {@link #builder}, and use {@link #compile}. */
public final class KubernetesCel {
    /** The Pratt parser would load sooner, but its grammar is not quite the server's. */
    public static final CelOptions OPTIONS = CelOptions.current()
            .enableHeterogeneousNumericComparisons(true)
            .enableOptionalSyntax(true)
            .enableQuotedIdentifierSyntax(false)
            .maxExpressionCodePointSize(100_000)
            .maxParseRecursionDepth(250)
            .build();

    private static final Declarations DECLARATIONS =
            new Declarations(library(Object::equals).declarations());

    private KubernetesCel() {}

    /** It has no variables yet. The caller binds the standard functions that it names here. */
    public static CelBuilder builder(StandardFunction... boundByCaller) {
        return builder(RuntimeEquality.create(RuntimeHelpers.create(), OPTIONS)::objectEquals, boundByCaller);
    }

    /** For a caller with an {@code ==} of its own, which {@code indexOf} and the sets library then use too. */
    public static CelBuilder builder(BiPredicate<Object, Object> equality, StandardFunction... boundByCaller) {
        Functions library = library(equality, boundByCaller);
        CelBuilder builder = CelFactory.plannerCelBuilder()
                .setOptions(OPTIONS)
                .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
                .addMacros(ListExtension.SORT_BY)
                .addMacros(CelExtensions.optional().macros())
                .setStandardFunctions(CelStandardFunctions.newBuilder()
                        .includeFunctions(library.untouched())
                        .build())
                .addCompilerLibraries(CelExtensions.comprehensions())
                .addRuntimeLibraries(CelExtensions.optional(), CelExtensions.comprehensions());
        library.bindIn(builder);
        return builder;
    }

    private static Functions library(BiPredicate<Object, Object> equality, StandardFunction... boundByCaller) {
        Functions library = new Functions(Set.of(boundByCaller));
        Conversions.addTo(library);
        Times.addTo(library);
        Arithmetic.addTo(library);
        Ordering.addTo(library);
        Strings.addTo(library);
        Lists.addTo(library, equality);
        ListExtension.addTo(library, equality);
        Regexes.addTo(library);
        Url.addTo(library);
        Networks.addTo(library);
        CelQuantity.addTo(library);
        NamedFormats.addTo(library);
        Semver.addTo(library);
        return library;
    }

    /** Parses and type-checks an expression. */
    public static CelAbstractSyntaxTree typed(Cel cel, String expression)
            throws CelValidationException, CompileException {
        CelAbstractSyntaxTree parsed = cel.parse(expression).getAst();
        TypeGrowth.check(parsed.getExpr());
        return DECLARATIONS.check(cel, parsed).getAst();
    }

    /** The same, and it checks the libraries and literals as the server does. */
    public static CelAbstractSyntaxTree compile(Cel cel, String expression, Set<CelLibrary> libraries)
            throws CelValidationException, CompileException {
        CelAbstractSyntaxTree typed = typed(cel, expression);
        LibraryUses.check(typed, libraries);
        return CelValidatorFactory.standardCelValidatorBuilder(cel)
                .addAstValidators(LiteralChecks::validate)
                .build()
                .validate(typed)
                .getAst();
    }
}
