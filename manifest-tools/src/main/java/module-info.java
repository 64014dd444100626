/** Diff, validation, the plan of an apply, blame and merge for files of manifests. */
module dev.fieldwise.manifests {
    requires transitive dev.fieldwise.handler;
    requires dev.fieldwise.admission;

    exports dev.fieldwise.manifests;
    exports dev.fieldwise.manifests.apply;
    exports dev.fieldwise.manifests.blame;
    exports dev.fieldwise.manifests.diff;
    exports dev.fieldwise.manifests.diff.report;
    exports dev.fieldwise.manifests.merge;
    exports dev.fieldwise.manifests.snapshot;
    exports dev.fieldwise.manifests.validate;
    exports dev.fieldwise.manifests.internal.admission to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.compare to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.credentials to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.deployers to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.kustomize to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.live to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.objects to
            dev.fieldwise.cli;
    exports dev.fieldwise.manifests.internal.text to
            dev.fieldwise.cli;
}
