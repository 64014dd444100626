package dev.fieldwise.cli.internal.common;

import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Manifests;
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
            description = "The gates that the cluster has set, as for kube-apiserver: ImageVolume=true,EnvFiles=false.")
    Map<String, Boolean> gates = new LinkedHashMap<>();

    @Option(
            names = "--validation",
            paramLabel = "LEVEL",
            description = "error (the default), or warn, which lets through what breaks a built-in kind's own rules.")
    Severity severity = Severity.ERROR;

    public boolean onlyWarns() {
        return severity == Severity.WARN;
    }

    public ClusterSettings settings() {
        return new ClusterSettings(Manifests.NONE, "", gates, onlyWarns(), "", null, "", List.of());
    }

    public void configure(ApplyHandlerBuilder builder) {
        settings().configure(builder);
    }
}
