package dev.fieldwise.fuzz;

import static dev.fieldwise.fuzz.Fuzz.check;
import static dev.fieldwise.fuzz.Fuzz.unlessRefused;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.SelectableField;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.status.ApiException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** The parsers of one short text. */
final class Texts {
    private static final Kind POD = Schemas.kubernetes().find("v1", "Pod").orElseThrow();
    private static final Resource PODS = new Resource(
            POD,
            POD.preferredVersion(),
            Release.of(Schemas.kubernetes()),
            ApplyHandler.builder(Schemas.kubernetes()).build(),
            StorageHooks.NONE,
            MissingNode.getInstance());
    private static final JsonNode LABELLED =
            JsonText.parse("{\"metadata\": {\"name\": \"a\", \"labels\": {\"a\": \"1\", \"b\": \"\"}}}");
    private static final BigDecimal WITHOUT_A_SUFFIX = new BigDecimal("1e21");

    private Texts() {}

    static void path(String text) {
        unlessRefused(IllegalArgumentException.class, () -> FieldPath.parse(text))
                .ifPresent(Texts::checkParsesBack);
    }

    /** Each line is a name in one map. */
    static void fieldsV1Name(String text) {
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        text.lines().forEach(fields::putObject);
        unlessRefused(IllegalArgumentException.class, () -> FieldSet.fromFieldsV1(fields))
                .ifPresent(set -> {
                    check(FieldSet.fromFieldsV1(set.toFieldsV1()).equals(set), "a written set reads back");
                    check(set.paths().stream().allMatch(set::contains), "a set contains its paths");
                    set.paths().forEach(Texts::checkParsesBack);
                });
    }

    static void quantity(String text) {
        unlessRefused(IllegalArgumentException.class, () -> Quantity.canonical(text))
                .ifPresent(stored -> {
                    Quantity amount = Quantity.parse(text);
                    Quantity again = Quantity.parse(stored);
                    check(
                            again.value().compareTo(amount.value()) == 0
                                    || amount.value().abs().compareTo(WITHOUT_A_SUFFIX) >= 0,
                            "the stored spelling has the same amount");
                    check(
                            Quantity.parse(amount.inWholeMillis().toString())
                                            .value()
                                            .signum()
                                    == amount.value().signum(),
                            "rounding keeps the sign");
                });
    }

    /** The first line selects by labels, and the rest by fields. */
    static void selectors(String text) {
        List<String> parts = List.of((text + "\n").split("\n", 2));
        Function<String, Selector> byLabels =
                labels -> SelectableField.selector(PODS, labels, parts.get(1).strip());
        unlessRefused(ApiException.class, () -> byLabels.apply(parts.get(0)))
                .ifPresent(selector -> check(
                        selector.test(LABELLED)
                                == byLabels.apply(" " + parts.get(0) + " ").test(LABELLED),
                        "space around labels does not count"));
    }

    private static void checkParsesBack(FieldPath path) {
        check(FieldPath.parse(path.toString()).equals(path), "a printed path parses back");
    }
}
