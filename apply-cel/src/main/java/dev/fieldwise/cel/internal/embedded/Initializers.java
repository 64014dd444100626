package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.STRING;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelMutableAst;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelMutableExpr;
import dev.cel.common.ast.CelMutableExpr.CelMutableMap;
import dev.cel.common.ast.CelMutableExpr.CelMutableStruct;
import dev.cel.common.ast.CelReference;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.navigation.CelNavigableMutableAst;
import dev.cel.common.types.CelType;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.cel.runtime.CelFunctionBinding;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.cel.EvaluationException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code Object.spec{...}} and {@code JSONPatch{...}}, with which a mutating policy spells its change. They run as maps. */
final class Initializers {
    static final String OBJECT = "Object";
    static final CelType JSON_PATCH =
            ObjectTypes.object("JSONPatch", Map.of("op", STRING, "path", STRING, "from", STRING, "value", DYN));

    private static final String ESCAPE_KEY = "jsonpatch.escapeKey";

    static final CelFunctionDecl ESCAPE_KEY_DECLARATION = CelFunctionDecl.newFunctionDeclaration(
            ESCAPE_KEY, CelOverloadDecl.newGlobalOverload(ESCAPE_KEY, STRING, STRING));
    static final CelFunctionBinding ESCAPE_KEY_BINDING = CelFunctionBinding.from(
            ESCAPE_KEY, String.class, key -> key.replace("~", "~0").replace("/", "~1"));

    /** The member in which such a map has the name of its type. */
    private static final String TYPE = "@type";

    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern OBJECT_TYPE = Pattern.compile("Object(\\.\\w+)*+");

    private Initializers() {}

    /** An Object takes any field. dev.cel wants them listed, so they are the words of the expression. */
    static ObjectTypes typesIn(String expression, ObjectTypes others) {
        Map<String, CelType> fields = new HashMap<>();
        WORD.matcher(expression).results().forEach(word -> fields.put(word.group(), DYN));
        return OBJECT_TYPE
                .matcher(expression)
                .results()
                .map(MatchResult::group)
                .distinct()
                .<CelType>map(name -> ObjectTypes.object(name, fields))
                .reduce(others.and(JSON_PATCH), ObjectTypes::and, (first, second) -> second);
    }

    static CelAbstractSyntaxTree asMaps(CelAbstractSyntaxTree checked) {
        CelMutableAst tree = CelMutableAst.fromCelAst(checked);
        List<CelMutableExpr> nodes = CelNavigableMutableAst.fromAst(tree)
                .getRoot()
                .allNodes()
                .map(node -> node.expr())
                .toList();
        // The fields of an initializer have ids too, of which none is past that of the last node and its own.
        AtomicLong ids = new AtomicLong(
                nodes.stream().mapToLong(CelMutableExpr::id).max().orElse(0) + 1);
        Map<Long, CelReference> references = new HashMap<>(checked.getReferenceMap());
        Function<String, CelMutableExpr> text =
                value -> CelMutableExpr.ofConstant(ids.incrementAndGet(), CelConstant.ofValue(value));
        for (CelMutableExpr node : nodes) {
            if (node.getKind() == CelExpr.ExprKind.Kind.STRUCT) {
                List<CelMutableMap.Entry> entries = new ArrayList<>();
                entries.add(CelMutableMap.Entry.create(
                        ids.incrementAndGet(),
                        text.apply(TYPE),
                        text.apply(node.struct().messageName())));
                for (CelMutableStruct.Entry field : node.struct().entries()) {
                    entries.add(CelMutableMap.Entry.create(
                            field.id(), text.apply(field.fieldKey()), field.value(), field.optionalEntry()));
                }
                node.setMap(CelMutableMap.create(entries));
                references.remove(node.id());
            }
        }
        return CelAbstractSyntaxTree.newCheckedAst(
                tree.toParsedAst().getExpr(), checked.getSource(), references, checked.getTypeMap());
    }

    static JsonNode toJson(Object result) throws EvaluationException {
        try {
            return toJson(result, null);
        } catch (CelInvalidArgumentException unknown) {
            throw new EvaluationException("a value is not known", false);
        }
    }

    /** Inside an Object, the type of each other one must be named for its place. */
    private static JsonNode toJson(@Nullable Object value, @Nullable String place) throws EvaluationException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value instanceof Boolean flag) {
            return nodes.booleanNode(flag);
        }
        if (value instanceof String text) {
            return nodes.textNode(text);
        }
        if (value instanceof Number number) {
            boolean isWhole = !(number instanceof Double) || number.doubleValue() == (double) number.longValue();
            return isWhole ? JsonValues.integer(number.longValue()) : nodes.numberNode(number.doubleValue());
        }
        if (value instanceof NullValue) {
            return nodes.nullNode();
        }
        if (value instanceof CelByteString bytes) {
            return nodes.textNode(Base64.getEncoder().encodeToString(bytes.toByteArray()));
        }
        if (value instanceof List<?> list) {
            ArrayNode items = nodes.arrayNode();
            for (Object item : list) {
                items.add(toJson(item, place));
            }
            return items;
        }
        if (value instanceof Map<?, ?> map) {
            return toJson(map, place);
        }
        throw new EvaluationException("it gives a value that JSON cannot hold", false);
    }

    private static ObjectNode toJson(Map<?, ?> map, @Nullable String place) throws EvaluationException {
        String type =
                map.get(TYPE) instanceof String name && (name.startsWith(OBJECT) || name.equals(JSON_PATCH.name()))
                        ? name
                        : null;
        if (type != null && place != null && !type.equals(place)) {
            throw new EvaluationException("it has " + type + " where " + place + " belongs", false);
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<?, ?> member : map.entrySet()) {
            if (!(member.getKey() instanceof String key)) {
                throw new EvaluationException("it gives a map whose keys are not strings", false);
            }
            if (type == null || !key.equals(TYPE)) {
                object.set(
                        key,
                        toJson(member.getValue(), type != null && type.startsWith(OBJECT) ? type + "." + key : null));
            }
        }
        return object;
    }
}
