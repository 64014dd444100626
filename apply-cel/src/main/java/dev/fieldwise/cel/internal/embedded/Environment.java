package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.ANY;
import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.STRING;

import com.google.common.base.Suppliers;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.common.CelValidationException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.MapType;
import dev.cel.common.types.OpaqueType;
import dev.cel.extensions.CelExtensions;
import dev.fieldwise.cel.internal.library.KubernetesCel;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What one sort of expression can name. It is built when it is first used. */
final class Environment {
    private final Supplier<Cel> cel;

    private Environment(Supplier<CelBuilder> builder) {
        this.cel = Suppliers.memoize(() ->
                builder.get().addFunctionDeclarations(Authorizer.FUNCTIONS).build());
    }

    static Environment ofDevices(boolean hasConsumableCapacity) {
        return new Environment(() -> {
            Map<String, CelType> fields = new HashMap<>(Map.of(
                    "driver", STRING,
                    "attributes", byDomainAndName(ANY),
                    "capacity", byDomainAndName(OpaqueType.create("kubernetes.Quantity"))));
            if (hasConsumableCapacity) {
                fields.put("allowMultipleAllocations", BOOL);
            }
            CelType device = ObjectTypes.object("kubernetes.DRADevice", fields);
            return KubernetesCel.builder()
                    .addCompilerLibraries(CelExtensions.bindings())
                    .setTypeProvider(new ObjectTypes(device))
                    .addVar("device", device);
        });
    }

    static Environment ofAdmission(boolean hasParams, boolean hasAuthorizer) {
        return new Environment(() -> admission(hasParams, hasAuthorizer).setTypeProvider(AdmissionTypes.ALL));
    }

    static Environment ofAdmission(boolean hasParams, boolean hasAuthorizer, CelType variables) {
        return new Environment(() -> admission(hasParams, hasAuthorizer)
                .setTypeProvider(AdmissionTypes.ALL.and(variables))
                .addVar("variables", variables));
    }

    CelType typeOf(String expression) throws CompileException {
        try {
            return KubernetesCel.compile(cel.get(), expression).getResultType();
        } catch (CelValidationException e) {
            throw Faults.of(e.getErrors(), cel.get().compile(expression));
        } catch (StackOverflowError e) {
            throw new CompileException("does not compile: it is nested too deeply");
        }
    }

    /** The result must have exactly one of these types. Not even {@code dyn} does for another. */
    void check(String expression, CelType... results) throws CompileException {
        CelType type = typeOf(expression);
        if (!List.of(results).contains(type)) {
            String wanted = CelTypes.format(results[0]);
            throw new CompileException("must give a " + wanted + ", not " + CelTypes.format(type)
                    + (type.equals(DYN) ? "; wrap it in " + wanted + "()" : ""));
        }
    }

    private static CelBuilder admission(boolean hasParams, boolean hasAuthorizer) {
        CelBuilder builder = KubernetesCel.builder()
                .addVar("object", DYN)
                .addVar("oldObject", DYN)
                .addVar("request", AdmissionTypes.REQUEST)
                .addVar("namespaceObject", AdmissionTypes.NAMESPACE);
        if (hasParams) {
            builder.addVar("params", DYN);
        }
        return hasAuthorizer ? builder.addVarDeclarations(Authorizer.VARIABLES) : builder;
    }

    private static CelType byDomainAndName(CelType values) {
        return MapType.create(STRING, MapType.create(STRING, values));
    }
}
