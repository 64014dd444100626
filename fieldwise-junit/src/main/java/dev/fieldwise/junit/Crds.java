package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.fabric8.Fabric8Schemas;
import dev.fieldwise.handler.Target;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** The CRDs that an annotation names. */
final class Crds {
    private Crds() {}

    static List<JsonNode> of(WithApplyServer settings, Class<?> testClass) {
        List<JsonNode> crds = new ArrayList<>();
        Stream.of(settings.crds())
                .distinct()
                .collect(Collectors.groupingBy(HasMetadata::getFullResourceName))
                .values()
                .forEach(versions -> crds.add(generated(versions)));
        Stream.of(settings.crdFiles()).distinct().forEach(name -> crds.addAll(inFile(name, testClass)));
        Set<String> names = new HashSet<>();
        for (JsonNode crd : crds) {
            if (!names.add(Target.of(crd).name())) {
                throw new ExtensionConfigurationException(
                        "the CRD " + Target.of(crd).name() + " is given twice");
            }
        }
        return crds;
    }

    @SuppressWarnings("unchecked") // There are no arrays of a generic type.
    private static JsonNode generated(List<? extends Class<?>> versions) {
        return Fabric8Schemas.crd((Class<? extends HasMetadata>[]) versions.toArray(new Class<?>[0]));
    }

    private static List<JsonNode> inFile(String name, Class<?> testClass) {
        List<JsonNode> documents = TestFiles.read(name, "CRD", testClass);
        if (documents.isEmpty()
                || !documents.stream().allMatch(each -> Target.of(each).kind().equals("CustomResourceDefinition"))) {
            throw new ExtensionConfigurationException(name + " must hold CRDs, and nothing else");
        }
        return documents;
    }
}
