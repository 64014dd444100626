package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A write of a custom object, with its CRD's CEL rules and without them. */
@State(Scope.Thread)
public class RulesBenchmark {
    private static final String RULES = "x-kubernetes-validations";

    /** The two files, separated as a class path is. Of the second, the last object counts. */
    @Param("")
    public String files = "";

    @Param({"true", "false"})
    public boolean withRules;

    private ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());
    private ObjectNode config = JsonNodeFactory.instance.objectNode();
    private JsonNode live = config;

    @Setup
    public void load() throws IOException {
        String[] paths = files.split(File.pathSeparator, -1);
        JsonNode crd = lastIn(paths[0]);
        Bench.check(crd.findParent(RULES) != null, "the CRD has rules");
        if (!withRules) {
            crd.findParents(RULES).forEach(schema -> ((ObjectNode) schema).remove(RULES));
        }
        handler = ApplyHandler.of(Schemas.kubernetes().with(crd));
        config = lastIn(paths[1]).deepCopy();
        WriteResult.Written created = create();
        Bench.check(created.warnings().isEmpty(), "every rule is run");
        live = created.object();
        config.withObject("/metadata/labels").put("revision", "next");
        Bench.check(change().changed(), "a new label is a change");
    }

    @Benchmark
    public WriteResult.Written create() {
        return (WriteResult.Written) handler.write(null, WriteRequest.apply(config, Case.MANAGER));
    }

    @Benchmark
    public WriteResult.Written change() {
        return (WriteResult.Written) handler.write(live, WriteRequest.apply(config, Case.MANAGER));
    }

    private static JsonNode lastIn(String file) throws IOException {
        List<Document> documents = new ManifestReader(warning -> {}).read(Path.of(file));
        return documents.get(documents.size() - 1).value();
    }
}
