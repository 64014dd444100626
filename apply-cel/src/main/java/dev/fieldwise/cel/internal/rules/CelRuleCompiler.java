package dev.fieldwise.cel.internal.rules;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelException;
import dev.cel.common.CelValidationException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.cel.runtime.CelEvaluationException;
import dev.fieldwise.cel.internal.library.KubernetesCel;
import dev.fieldwise.cel.internal.library.LibraryUses;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The handler finds this on the class path. */
public final class CelRuleCompiler implements RuleCompiler {
    private final Cel shared = Operators.environment();

    /** The rules of a new CRD are compiled to be run on its defaults, and then to be checked. Nodes count by identity. */
    private final Cache<Schema, Map<List<Object>, Expression<?>>> compiledByNode =
            CacheBuilder.newBuilder().weakKeys().softValues().maximumSize(256).build();

    @Override
    public RuleCompiler.Scope scopeOf(Schema node, boolean isResource, Features features, Set<CelLibrary> libraries) {
        return new NodeScope(
                new SchemaSizes(new CelSchema(node, isResource, features), features),
                isResource,
                libraries,
                compiledByNode.asMap().computeIfAbsent(node, unused -> new ConcurrentHashMap<>()));
    }

    @Override
    public void rehearse() {
        try {
            shared.createProgram(KubernetesCel.compile(
                    shared, "['a'].all(a, a.matches('a') && a.size() == 1 ? true : a != 'b')", Set.of()));
        } catch (CelException | CompileException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private final class NodeScope implements RuleCompiler.Scope {
        private final SchemaSizes sizes;
        private final boolean isResource;
        private final Set<CelLibrary> libraries;
        private final Map<List<Object>, Expression<?>> compiled;
        private final Map<Boolean, Cel> byOptionalOldSelf = new ConcurrentHashMap<>();
        private final SchemaTypes types = new SchemaTypes();

        NodeScope(
                SchemaSizes sizes,
                boolean isResource,
                Set<CelLibrary> libraries,
                Map<List<Object>, Expression<?>> compiled) {
            this.isResource = isResource;
            this.compiled = compiled;
            this.libraries = libraries;
            this.sizes = sizes;
        }

        @Override
        public long mostInRequest() {
            return sizes.mostInRequest();
        }

        @Override
        public Program<Boolean> compileRule(String expression, boolean optionalOldSelf) throws CompileException {
            return compileOnce(expression, optionalOldSelf, SimpleType.BOOL, Boolean.class);
        }

        @Override
        public Program<String> compileMessage(String expression, boolean optionalOldSelf) throws CompileException {
            return compileOnce(expression, optionalOldSelf, SimpleType.STRING, String.class);
        }

        @SuppressWarnings({"unchecked", "ReferenceEquality"}) // the type of the result is part of the source
        private <T> Program<T> compileOnce(
                String expression, boolean optionalOldSelf, CelType expected, Class<T> result) throws CompileException {
            List<Object> source = List.of(expression, optionalOldSelf, result, isResource);
            Expression<?> program = compiled.get(source);
            if (program == null || program.features() != sizes.features()) {
                program = compile(expression, optionalOldSelf, expected, result);
                compiled.put(source, program);
            } else {
                LibraryUses.check(program.tree(), libraries);
            }
            return (Program<T>) program;
        }

        private <T> Expression<T> compile(String expression, boolean optionalOldSelf, CelType expected, Class<T> result)
                throws CompileException {
            CelType self = types.typeOf(sizes.root(), Expression.SELF)
                    .orElseThrow(() -> new CompileException("the schema gives self no type"));
            Cel cel = byOptionalOldSelf.computeIfAbsent(
                    optionalOldSelf, unused -> declare(self, optionalOldSelf ? OptionalType.create(self) : self));
            try {
                CelAbstractSyntaxTree tree = KubernetesCel.compile(cel, expression, libraries);
                if (!tree.getResultType().equals(expected)) {
                    throw new CompileException(
                            "it must give a " + expected.name() + ", not " + CelTypes.format(tree.getResultType()));
                }
                CelAbstractSyntaxTree runnable = OptionalFields.rewrite(tree);
                // The server checks a message with an optional oldSelf, and then runs it with a plain one.
                boolean wrapsOldSelf = optionalOldSelf && expected.equals(SimpleType.BOOL);
                return new Expression<>(runnable, shared.createProgram(runnable), sizes, wrapsOldSelf, result);
            } catch (CelValidationException e) {
                throw new CompileException(Failures.describe(e));
            } catch (CelEvaluationException e) {
                throw new CompileException(Failures.firstLine(e));
            } catch (StackOverflowError e) {
                throw new CompileException(Failures.TOO_DEEP);
            }
        }

        private Cel declare(CelType self, CelType oldSelf) {
            return CelFactory.combine(
                    shared.toCompilerBuilder()
                            .setTypeProvider(types)
                            .addVar(Expression.SELF, self)
                            .addVar(Expression.OLD_SELF, oldSelf)
                            .build(),
                    shared);
        }
    }
}
