package dev.fieldwise.kinds.internal.apiextensions;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.schema.model.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules for the fields that a field selector can name. */
final class SelectableFields {
    private static final Set<Schema.Type> TYPES = Set.of(Schema.Type.STRING, Schema.Type.INTEGER, Schema.Type.BOOLEAN);
    private static final int MOST = 8;

    /** A list that is too long passes for as long as it stays the same. */
    private static final Feature KEPT_LIST_IS_FORGIVEN = Feature.since(35);

    private SelectableFields() {}

    /** The server looks for a schema only where it keeps the fields: both are shared by all versions, or neither is. */
    static void validate(Field spec, List<Schema> schemas) {
        List<Field> lists = CrdVersions.parts(spec, "selectableFields");
        boolean areTogether = CrdVersions.share(spec, "selectableFields") == CrdVersions.share(spec, "schema");
        for (int index = 0; index < lists.size(); index++) {
            Field fields = lists.get(index)
                    .must(
                            areTogether,
                            "must be the same in all versions if their schemas are, and must differ if those do");
            if (fields.isValid()) {
                validateList(fields, schemas.get(index));
            }
        }
    }

    private static void validateList(Field fields, Schema root) {
        Set<String> seen = new HashSet<>();
        for (Field field : fields.items()) {
            Field path = field.get("jsonPath").required();
            Schema target = follow(path.text(), root);
            path.must(target != null, "must be a path such as .spec.color, to a field of the schema");
            if (target != null && path.isValid()) {
                path.must(!path.text().matches("\\.metadata(?:\\..*)?"), "may not lead into the metadata")
                        .must(TYPES.contains(target.type()), "must lead to a string, an integer or a boolean");
                if (!seen.add(path.text())) {
                    path.report(Reason.DUPLICATE, "must differ from that of every other item");
                }
            }
        }
        if (seen.size() > MOST && !(fields.isOn(KEPT_LIST_IS_FORGIVEN) && fields.isKept())) {
            fields.maxItems(MOST);
        }
    }

    private static @Nullable Schema follow(String path, Schema root) {
        if (!path.startsWith(".") || path.contains("[") || path.contains("]")) {
            return null;
        }
        Schema schema = root;
        for (String name : path.substring(1).split("\\.", -1)) {
            schema = schema == null || name.isEmpty() ? null : schema.member(name);
        }
        return schema;
    }
}
