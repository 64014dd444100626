package dev.fieldwise.model.internal.check;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonSize;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What the places of one walk share: its findings, and how much it has added to the object. Both are bounded. */
final class Walk {
    private static final int DEFAULTED_VALUES = 250_000;
    private static final int DEFAULTED_CHARACTERS = 16 << 20;

    private final List<FieldError> findings = new ArrayList<>();
    private final Map<Object, Remark> remarks = new LinkedHashMap<>();
    private int unknownFields;
    private Predicate<FieldError> filter = finding -> true;
    private JsonSize defaults = JsonSize.NOTHING;
    private boolean hasTooManyDefaults;
    private final JsonNode given;

    Walk(JsonNode given) {
        this.given = given;
    }

    JsonNode given() {
        return given;
    }

    List<FieldError> findings() {
        return Collections.unmodifiableList(findings);
    }

    List<Remark> remarks() {
        return List.copyOf(remarks.values());
    }

    void add(Remark remark) {
        if (remarks.size() < Limits.PROBLEMS) {
            boolean countsByPlace = remark.code() == Code.DEPRECATED || remark.code() == Code.LIKELY_MISTAKE;
            remarks.putIfAbsent(countsByPlace ? remark : remark.message(), remark);
        }
    }

    /** Unknown fields are counted apart, since they may be only warnings, and must not crowd out a refusal. */
    boolean hasRoomFor(Reason reason) {
        return countOf(reason) < Limits.PROBLEMS;
    }

    void keepOnly(Predicate<FieldError> wanted, Runnable check) {
        Predicate<FieldError> outer = filter;
        filter = wanted;
        check.run();
        filter = outer;
    }

    void add(FieldError finding) {
        if (!filter.test(finding)) {
            return;
        }
        findings.add(finding.withMessage(Limits.listed(finding.message(), countOf(finding.reason()))));
        unknownFields += finding.reason().isUnknownField() ? 1 : 0;
    }

    boolean admitsDefault(JsonNode value, int depth) {
        if (hasTooManyDefaults) {
            return false;
        }
        JsonSize extent = JsonSize.of(value);
        defaults = defaults.plus(extent);
        if (depth + extent.depth() > Limits.OBJECT_DEPTH) {
            refuseDefaults("contain themselves, or are nested more than " + Limits.OBJECT_DEPTH + " deep");
        } else if (defaults.values() > DEFAULTED_VALUES || defaults.characters() > DEFAULTED_CHARACTERS) {
            refuseDefaults("add more than " + DEFAULTED_VALUES + " values or " + (DEFAULTED_CHARACTERS >> 20)
                    + " Mi characters");
        }
        return !hasTooManyDefaults;
    }

    private void refuseDefaults(String predicate) {
        hasTooManyDefaults = true;
        add(new FieldError(
                Reason.INVALID, JsonPointer.empty(), "", "the schema's defaults " + predicate, List.of(), false));
    }

    private int countOf(Reason reason) {
        return reason.isUnknownField() ? unknownFields : findings.size() - unknownFields;
    }
}
