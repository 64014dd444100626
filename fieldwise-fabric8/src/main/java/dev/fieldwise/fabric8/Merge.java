package dev.fieldwise.fabric8;

import io.fabric8.crdv2.generator.v1.SchemaCustomizer;
import io.fabric8.kubernetes.api.model.apiextensions.v1.JSONSchemaProps;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Declares how the fields of a class merge, for which fabric8's CRD generator has no annotation. These are customizers of
 * that generator, so the CRD that a build ships says the same as {@link Fabric8Schemas#crd}. Without them a list is replaced
 * whole, and a map merges key by key.
 *
 * <pre><code>
 * &#64;SchemaCustomizer(value = Merge.ByKey.class, input = "ports: port, protocol")
 * &#64;SchemaCustomizer(value = Merge.AsSet.class, input = "hosts")
 * &#64;SchemaCustomizer(value = Merge.Atomically.class, input = "selector")
 * public record WidgetSpec(List&lt;Port&gt; ports, List&lt;String&gt; hosts, Map&lt;String, String&gt; selector) {}
 * </code></pre>
 *
 * <p>Names are those in JSON. A name or a type that does not fit stops the generator.
 */
public final class Merge {
    private Merge() {}

    /** A list whose items are known by key fields. The input is {@code list: key, key}. A key with no default becomes required. */
    public static final class ByKey implements SchemaCustomizer.Customizer {
        /** For the generator. */
        public ByKey() {}

        @Override
        public JSONSchemaProps apply(JSONSchemaProps type, String input, KubernetesSerialization serialization) {
            String[] parts = input.split(":", -1);
            require(parts.length == 2, "expected \"list: key, key\", got \"" + input + "\"");
            JSONSchemaProps list = field(type, parts[0].strip());
            JSONSchemaProps item = item(list, parts[0].strip());
            List<String> keys = names(parts[1]);
            Set<String> required = new LinkedHashSet<>(item.getRequired());
            for (String name : keys) {
                JSONSchemaProps key = field(item, name);
                require(!isList(key) && !isMap(key), "the key " + name + " must be a string, a number or a boolean");
                require(!Boolean.TRUE.equals(key.getNullable()), "the key " + name + " must not be nullable");
                // The type of a default is of Jackson 2 or 3, so its getter cannot be linked to.
                if (!serialization.convertValue(key, Map.class).containsKey("default")) {
                    required.add(name);
                }
            }
            item.setRequired(new ArrayList<>(required));
            list.setXKubernetesListType("map");
            list.setXKubernetesListMapKeys(keys);
            return type;
        }
    }

    /** Lists whose items are known by their whole values. The input names them, with commas between. */
    public static final class AsSet implements SchemaCustomizer.Customizer {
        /** For the generator. */
        public AsSet() {}

        @Override
        public JSONSchemaProps apply(JSONSchemaProps type, String input, KubernetesSerialization serialization) {
            for (String name : names(input)) {
                JSONSchemaProps list = field(type, name);
                makeAtomic(item(list, name));
                list.setXKubernetesListType("set");
            }
            return type;
        }
    }

    /** Maps, objects or lists that are replaced and owned whole. The input names them; with none it is the class itself. */
    public static final class Atomically implements SchemaCustomizer.Customizer {
        /** For the generator. */
        public Atomically() {}

        @Override
        public JSONSchemaProps apply(JSONSchemaProps type, String input, KubernetesSerialization serialization) {
            if (input.isBlank()) {
                makeAtomic(type);
                return type;
            }
            for (String name : names(input)) {
                JSONSchemaProps field = field(type, name);
                require(isList(field) || isMap(field), name + " is not a map, an object or a list");
                makeAtomic(field);
            }
            return type;
        }
    }

    private static void makeAtomic(JSONSchemaProps schema) {
        if (isList(schema)) {
            schema.setXKubernetesListType("atomic");
        } else if (isMap(schema)) {
            schema.setXKubernetesMapType("atomic");
        }
    }

    private static JSONSchemaProps field(JSONSchemaProps type, String name) {
        Map<String, JSONSchemaProps> fields = type.getProperties();
        require(fields.containsKey(name), "there is no field \"" + name + "\" among " + fields.keySet());
        return Objects.requireNonNull(fields.get(name));
    }

    private static JSONSchemaProps item(JSONSchemaProps list, String name) {
        require(isList(list), name + " is not a list");
        return list.getItems().getSchema();
    }

    private static boolean isList(JSONSchemaProps schema) {
        return "array".equals(schema.getType());
    }

    private static boolean isMap(JSONSchemaProps schema) {
        return "object".equals(schema.getType());
    }

    private static List<String> names(String text) {
        return Stream.of(text.split(",", -1)).map(String::strip).distinct().toList();
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }
}
