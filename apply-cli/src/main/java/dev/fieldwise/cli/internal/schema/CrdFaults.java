package dev.fieldwise.cli.internal.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What a cluster refuses in a CRD, for the lint. */
final class CrdFaults {
    private static final String RULE = "invalid-crd";
    private static final String API_VERSION = "apiextensions.k8s.io/v1";
    private static final String KIND = "CustomResourceDefinition";

    /** A cluster does not know these keywords, but the lint reads them. */
    private static final Pattern LEGACY_TAG = Pattern.compile(".*/x-kubernetes-patch-(?:strategy|merge-key)");

    private final ApplyHandler handler;
    private final Topology topology;

    CrdFaults(Schemas builtIn) {
        this.handler = ApplyHandler.of(builtIn);
        this.topology = builtIn.topology(API_VERSION, KIND);
    }

    /** Those that no warning tells of already. So each is reported once, and a baseline that has the warning excuses it. */
    List<LintReport> beside(List<LintWarning> warnings, Document crd) {
        JsonNode document = crd.value();
        Target target = Target.of(document);
        if (!target.kind().equals(KIND) || !target.apiVersion().equals(API_VERSION)) {
            return List.of();
        }
        List<LintReport> faults = new ArrayList<>();
        for (Problem problem : problemsOf(document)) {
            JsonPointer place = pointerTo(problem.path(), document);
            if (!LEGACY_TAG.matcher(place.toString()).matches()
                    && warnings.stream().noneMatch(warning -> tellsOf(warning, place.toString()))) {
                faults.add(new LintReport(crd.position(place), RULE, target.name(), "#" + place, problem.message()));
            }
        }
        return faults;
    }

    private List<Problem> problemsOf(JsonNode crd) {
        try {
            return handler.validate(crd);
        } catch (RefusedException refusal) {
            return refusal.problems();
        }
    }

    /** A warning about tags stands at its list, and the fault at a keyword in there. */
    private static boolean tellsOf(LintWarning warning, String fault) {
        String place = warning.place().toString();
        if (!fault.startsWith(place)) {
            return false;
        }
        String below = fault.substring(place.length());
        return switch (warning.rule()) {
            case INVALID_SCHEMA -> below.isEmpty() || below.startsWith("/");
            case OPTIONAL_KEY -> below.matches("/items/properties/[^/]*/default");
            case NON_SCALAR_KEY -> below.matches("/items/properties/[^/]*/type");
            case NON_SCALAR_SET -> below.matches("/items/x-kubernetes-(?:list|map)-type");
            case STRAY_KEYS -> below.equals("/x-kubernetes-list-type");
            default -> false;
        };
    }

    /** The path may end in fields that are missing. */
    private JsonPointer pointerTo(FieldPath path, JsonNode crd) {
        return topology.locate(crd, path).orElseGet(() -> {
            JsonPointer parent = pointerTo(path.parent(), crd);
            return path.elements().get(path.elements().size() - 1) instanceof PathElement.Member member
                    ? parent.appendProperty(member.name())
                    : parent;
        });
    }
}
