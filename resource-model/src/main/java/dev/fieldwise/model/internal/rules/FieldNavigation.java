package dev.fieldwise.model.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.types.Declaration;
import dev.fieldwise.model.internal.types.ListType;
import dev.fieldwise.model.internal.types.MapType;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The part of a {@link Field} that leads to the fields below it, and compares it with its old value. */
public abstract sealed class FieldNavigation extends FieldValue permits Field {
    final Place place;
    final OldValue origin;
    final Declaration declaration;

    FieldNavigation(JsonNode json, StoredType type, Place place, OldValue origin, Declaration declaration) {
        super(json, type);
        this.place = place;
        this.origin = origin;
        this.declaration = declaration;
    }

    /** A field of a record, or an entry of a map. */
    public final Field get(String name) {
        if (type() instanceof MapType map) {
            return new Field(json().path(name), map.values(), place.key(name), origin.member(name), declaration, null);
        }
        RecordType record = type() instanceof RecordType known ? known : RecordType.UNKNOWN;
        RecordType.Field declared = record.find(name);
        RecordType.Field field = declared != null ? declared : record.field(name);
        // A user's schema for the kind may lack the field. Its findings then go to a throw-away root.
        Place from = declared == null && type() instanceof RecordType ? Place.root() : place;
        return new Field(
                json().path(name), field.type(), from.member(name), origin.member(name), field.declaration(), null);
    }

    /** The field at the end of a path such as {@code template.metadata.labels}. */
    public final Field at(String path) {
        List<String> steps = Members.steps(path);
        Field field = get(steps.get(0));
        for (int step = 1; step < steps.size(); step++) {
            field = field.get(steps.get(step));
        }
        return field;
    }

    public final List<Field> items() {
        if (!json().isArray()) {
            return List.of();
        }
        ListType list = type() instanceof ListType known ? known : new ListType(ScalarType.RAW, List.of());
        List<Field> items = new ArrayList<>(size());
        for (int index = 0; index < size(); index++) {
            JsonNode item = json().get(index);
            Place at = list.keys().isEmpty()
                    ? place.item(index)
                    : place.item(index).givenAs(() -> list.namesake(place.given(), item));
            items.add(new Field(item, list.items(), at, origin.item(item, list), declaration, null));
        }
        return items;
    }

    /** The entries of a map, or the fields of a record that are set. */
    public final List<Field> members() {
        if (json().isEmpty()) {
            return List.of();
        }
        List<Field> members = new ArrayList<>(size());
        JsonNodes.forEachEntry(json(), (name, value) -> {
            if (!value.isNull()) {
                members.add(get(name));
            }
        });
        return members;
    }

    /** The name of this field, or the key of this entry. */
    public final String name() {
        return place.name();
    }

    public final boolean isCreation() {
        return origin.isCreation();
    }

    public final boolean isOn(Feature feature) {
        return origin.features().has(feature);
    }

    public final Features features() {
        return origin.features();
    }

    /** Whether an update gives it another value. Quantities count by amount, and an empty list or map as none. */
    public final boolean changed() {
        return !isCreation() && !type().isSame(json(), origin.old());
    }

    /** Whether an update leaves it as it was. Where a rule has tightened, the server forgives such a value. */
    public final boolean isKept() {
        return !isCreation() && !changed();
    }

    /** The fields of this record that an update changes, apart from the named ones. */
    public final List<Field> changedExcept(String... names) {
        Set<String> others = new LinkedHashSet<>();
        json().fieldNames().forEachRemaining(others::add);
        origin.old().fieldNames().forEachRemaining(others::add);
        others.removeAll(Arrays.asList(names));
        return others.stream().map(this::get).filter(Field::changed).toList();
    }

    /** Whether this field is newer than the rules, so that none knows it. */
    public final boolean isNewer() {
        return declaration.isNewer();
    }
}
