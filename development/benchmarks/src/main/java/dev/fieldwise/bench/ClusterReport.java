package dev.fieldwise.bench;

import java.util.List;

/** Times the commands that read a cluster, beside those that ask it for a dry run. */
final class ClusterReport {
    private static final String KUSTOMIZATION = """
            {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: app, namespace: default},
             spec: {interval: 1m, path: ./app, prune: true, sourceRef: {kind: GitRepository, name: app}}}
            """;

    private ClusterReport() {}

    static Table run() throws Exception {
        Table table = new Table();
        Script.write("stored.yaml", Script.deployments(400, "web:1"));
        Script.once("kubectl apply --server-side --field-manager kustomize-controller -f stored.yaml");
        for (int size : List.of(1, 400)) {
            Script.write("new.yaml", Script.deployments(size, "web:2"));
            Script ours =
                    Script.of(1, "web:2", "fieldwise diff -f new.yaml --cluster --field-manager kustomize-controller");
            Script kubectl = Script.of(
                    1, "web:2", "kubectl diff --server-side --field-manager kustomize-controller -f new.yaml");
            Script.run(size == 1 ? 11 : 3, ours, kubectl);
            table.atMost(
                    "`diff -f --cluster` of " + (size == 1 ? "one Deployment" : size + " Deployments")
                            + ", beside `kubectl diff --server-side`",
                    ours.time(),
                    kubectl.time(),
                    size == 1 ? 8 : 1);
            table.row("its peak memory", ours.memory(), kubectl.memory());
        }
        Script snapshot = Script.of(0, "web:1", "fieldwise snapshot -f new.yaml --include-secrets");
        Script get = Script.of(0, "web:1", "kubectl get deployments --show-managed-fields -o yaml");
        Script.run(3, snapshot, get);
        table.row("`snapshot` of the 400, beside `kubectl get -o yaml`", snapshot.time(), get.time());

        Script.write("flux.yaml", "---\n" + KUSTOMIZATION);
        Script.once(
                "mkdir app; cp new.yaml app; flux install --export --components=kustomize-controller | kubectl create -f -;"
                        + " kubectl wait --for=condition=Established crd --all; kubectl create -f flux.yaml");
        Script ours = Script.of(1, "web:2", "fieldwise diff --flux flux.yaml --cluster");
        Script flux = Script.of(1, "web:2", "flux diff kustomization app -n default --path app --progress-bar=false");
        Script.run(1, ours, flux);
        table.atMost("`diff --flux` of the 400, beside `flux diff`", ours.time(), flux.time(), 0.5);
        return table;
    }
}
