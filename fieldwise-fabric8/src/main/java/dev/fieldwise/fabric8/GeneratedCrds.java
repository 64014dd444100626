package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabric8.crdv2.generator.CRDGenerator;
import io.fabric8.crdv2.generator.CRDPostProcessor;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.StreamSupport;

/** Runs fabric8's CRD generator in memory. */
final class GeneratedCrds {
    private GeneratedCrds() {}

    static ObjectNode of(List<Class<? extends HasMetadata>> versions) {
        List<String> names = versions.stream().map(Class::getName).toList();
        List<HasMetadata> crds = new ArrayList<>();
        try {
            new CRDGenerator()
                    .customResourceClasses(versions)
                    .withOutput(new NoOutput())
                    .withPostProcessor(new CRDPostProcessor() {
                        @Override
                        public HasMetadata process(HasMetadata crd, String crdVersion) {
                            crds.add(crd);
                            return crd;
                        }
                    })
                    .generate();
        } catch (RuntimeException e) {
            Throwable fault = e.getCause() != null ? e.getCause() : e;
            throw new IllegalArgumentException("no CRD can be made of " + names + ": " + fault.getMessage(), e);
        }
        if (crds.size() != 1) {
            throw new IllegalArgumentException("expected the versions of one kind, got " + names);
        }
        ObjectNode crd = new Trees(new KubernetesSerialization()).of(crds.get(0));
        crd.findValues("x-kubernetes-validations").forEach(GeneratedCrds::dropRepeats);
        return crd;
    }

    /** The generator finds the rule of a record component on its field and its accessor, and an apply refuses the pair. */
    private static void dropRepeats(JsonNode rules) {
        if (rules instanceof ArrayNode list) {
            List<JsonNode> distinct =
                    StreamSupport.stream(list.spliterator(), false).distinct().toList();
            list.removeAll().addAll(distinct);
        }
    }

    private static final class NoOutput extends CRDGenerator.AbstractCRDOutput<OutputStream> {
        @Override
        protected OutputStream createStreamFor(String name) {
            return OutputStream.nullOutputStream();
        }

        @Override
        public URI crdURI(String name) {
            return URI.create("file:/unwritten");
        }
    }
}
