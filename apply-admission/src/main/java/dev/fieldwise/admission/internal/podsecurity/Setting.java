package dev.fieldwise.admission.internal.podsecurity;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Members;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value in a Pod, which may be missing, and knows its place. */
record Setting(JsonNode value, @Nullable Setting parent, String name) {
    static Setting root(JsonNode object) {
        return new Setting(object, null, "");
    }

    /** By a path such as {@code securityContext.privileged}. */
    Setting at(String path) {
        Setting setting = this;
        for (String step : Members.steps(path)) {
            setting = setting.member(step);
        }
        return setting;
    }

    Setting member(String key) {
        return new Setting(value.path(key), this, key);
    }

    /** The items of a list, or the members of a map. */
    Stream<Setting> each() {
        return value.isArray()
                ? IntStream.range(0, value.size()).mapToObj(i -> new Setting(value.get(i), this, Integer.toString(i)))
                : value.properties().stream().map(entry -> member(entry.getKey()));
    }

    boolean isSet() {
        return !value.isMissingNode() && !value.isNull();
    }

    boolean isTrue() {
        return value.booleanValue();
    }

    boolean isFalse() {
        return value.isBoolean() && !value.booleanValue();
    }

    /** The empty string if it is not set. */
    String text() {
        return value.asText("");
    }

    JsonPointer place() {
        return parent == null ? JsonPointer.empty() : parent.place().appendProperty(name);
    }
}
