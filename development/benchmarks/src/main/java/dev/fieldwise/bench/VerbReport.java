package dev.fieldwise.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.utils.HttpClientUtils;
import java.net.URI;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Times each verb of the server for one client, beside kube-apiserver on the same etcd. */
final class VerbReport {
    private static final int ROUNDS = 600;
    private static final int LISTED = 100;

    private VerbReport() {}

    static Table run() throws Exception {
        try (ApplyServer server = ApplyServer.builder()
                .store(EtcdStore.at(List.of(URI.create(System.getProperty("bench.etcd")))))
                .start()) {
            Map<String, Job> ours = time(server.kubeconfig());
            Map<String, Job> reference = time(Files.readString(Bench.work().resolve("reference/kubeconfig")));
            Table table = new Table();
            ours.forEach((verb, job) -> table.atLeast(
                    verb,
                    job.medianAfter(ROUNDS / 2),
                    requireNonNull(reference.get(verb)).medianAfter(ROUNDS / 2),
                    2));
            return table;
        }
    }

    private static Map<String, Job> time(String kubeconfig) throws Exception {
        Config config = Config.fromKubeconfig(kubeconfig);
        String all = config.getMasterUrl() + "apis/apps/v1/namespaces/kube-public/deployments";
        ObjectNode object = Case.named("noop").config();
        object.withObject("/spec/template/spec/containers/0").put("image", "web:1");
        String body =
                object.set("metadata", object.objectNode().put("name", "NAME")).toString();
        String one = body.replace("NAME", "one");
        try (HttpClient client = HttpClientUtils.getHttpClientFactory()
                .newBuilder(config)
                .preferHttp11()
                .build()) {
            Client http = new Client(client);
            for (int index = 0; index < LISTED; index++) {
                http.job("POST", all, "json", body.replace("NAME", "web-" + index))
                        .work()
                        .call();
            }
            Map<String, Job> jobs = new LinkedHashMap<>();
            jobs.put("create", http.job("POST", all, "json", one));
            jobs.put("get", http.job("GET", all + "/one", "json", null));
            jobs.put("update", http.job("PUT", all + "/one", "json", one.replace("web:1", "web:2")));
            jobs.put(
                    "merge patch",
                    http.job("PATCH", all + "/one", "merge-patch+json", "{\"spec\": {\"replicas\": 9}}"));
            jobs.put("apply", http.job("PATCH", all + "/one?fieldManager=a&force=true", "apply-patch+yaml", one));
            jobs.put("delete", http.job("DELETE", all + "/one", "json", null));
            jobs.put("list of " + LISTED, http.job("GET", all, "json", null));
            Job.run(ROUNDS, jobs.values().toArray(Job[]::new));
            return jobs;
        }
    }

    private record Client(HttpClient client) {
        Job job(String method, String url, String type, @Nullable String body) {
            return new Job(() -> {
                HttpResponse<byte[]> response = client.sendAsync(
                                client.newHttpRequestBuilder()
                                        .uri(url)
                                        .method(method, "application/" + type, body)
                                        .build(),
                                byte[].class)
                        .join();
                Bench.check(response.isSuccessful(), method + " " + url);
                return response;
            });
        }
    }
}
