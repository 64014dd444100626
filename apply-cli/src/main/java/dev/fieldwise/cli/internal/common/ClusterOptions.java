package dev.fieldwise.cli.internal.common;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.schema.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The flags that say how a cluster differs from a stock one. */
public final class ClusterOptions {
    enum Severity {
        ERROR,
        WARN
    }

    @Option(
            names = "--feature-gates",
            paramLabel = "NAME=BOOL",
            split = ",",
            description = "The gates that the cluster has on, as for kube-apiserver: ImageVolume=true,EnvFiles=true.")
    Map<String, Boolean> gates = new LinkedHashMap<>();

    @Option(
            names = "--validation",
            paramLabel = "LEVEL",
            description = "error (the default), or warn, which lets through what breaks a built-in kind's own rules.")
    Severity severity = Severity.ERROR;

    /** Takes the gates from these clusters, where no flag has set them. */
    public void follow(List<ClusterState> clusters) {
        clusters.forEach(cluster -> cluster.gates().forEach(gate -> gates.putIfAbsent(gate, true)));
    }

    public boolean onlyWarns() {
        return severity == Severity.WARN;
    }

    public ClusterSettings settings() {
        return new ClusterSettings(Manifests.NONE, gates, onlyWarns());
    }

    public void configure(ApplyHandlerBuilder builder) {
        settings().configure(builder);
    }

    public ApplyHandlerBuilder builder(Schemas schemas) {
        ApplyHandlerBuilder builder = ApplyHandler.builder(schemas);
        configure(builder);
        return builder;
    }

    public ApplyHandler handler(Schemas schemas) {
        return builder(schemas).build();
    }
}
