package dev.fieldwise.model.plain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.model.plain.ResourceResult.Fault;
import dev.fieldwise.model.plain.ResourceResult.Refused;
import dev.fieldwise.model.plain.ResourceResult.Written;
import dev.fieldwise.yaml.ManifestReader;
import java.util.List;

/** Short ways to write values and to read results. */
final class Plain {
    private Plain() {}

    static JsonNode yaml(String members) {
        return new ManifestReader(warning -> {})
                .values("test", "---\n{" + members + "}")
                .get(0);
    }

    /** The type of a JSON Schema with these properties, which forbids others. */
    static ResourceType type(String properties) {
        return ResourceType.of(
                yaml("type: object, additionalProperties: false, properties: {" + properties + "}"), "#");
    }

    static PlainResource written(ResourceResult result) {
        assertThat(result).isInstanceOf(Written.class);
        return ((Written) result).resource();
    }

    /** The result as it is read back from a database. */
    static PlainResource stored(ResourceType type, ResourceResult result) {
        return type.read(written(result).json(), written(result).ownership());
    }

    static List<String> faults(int status, ResourceResult result) {
        assertThat(result)
                .isInstanceOfSatisfying(
                        Refused.class,
                        refused -> assertThat(refused.status())
                                .as(refused.problemJson())
                                .isEqualTo(status));
        return ((Refused) result).faults().stream().map(Fault::toString).toList();
    }

    static List<String> owners(PlainResource resource, String path) {
        return resource.ownersOf(FieldPath.parse(path)).stream()
                .map(Owner::manager)
                .toList();
    }
}
