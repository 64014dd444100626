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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times each verb of the server for one client, beside kube-apiserver on the same etcd. */
final class VerbReport {
    private static final int ROUNDS = 600;
    private static final int LISTED = 100;

    private VerbReport() {}

    static Table run() throws Exception {
        String kubeconfig = Files.readString(Bench.work().resolve("reference/kubeconfig"));
        try (ApplyServer server = ApplyServer.builder()
                        .store(EtcdStore.at(List.of(URI.create(System.getProperty("bench.etcd")))))
                        .start();
                HttpClient toOurs = clientOf(server.kubeconfig());
                HttpClient toReference = clientOf(kubeconfig)) {
            Map<String, Job> ours = jobsOf(new Client(toOurs), server.kubeconfig());
            Map<String, Job> reference = jobsOf(new Client(toReference), kubeconfig);
            // In turn, or the second server would get a client that the first has warmed up.
            Job.run(
                    ROUNDS,
                    Stream.concat(ours.values().stream(), reference.values().stream())
                            .toArray(Job[]::new));
            Table table = new Table();
            ours.forEach((verb, job) -> table.atLeast(
                    verb,
                    job.medianAfter(ROUNDS / 2),
                    requireNonNull(reference.get(verb)).medianAfter(ROUNDS / 2),
                    2));
            return table;
        }
    }

    private static HttpClient clientOf(String kubeconfig) {
        return HttpClientUtils.getHttpClientFactory()
                .newBuilder(Config.fromKubeconfig(kubeconfig))
                .preferHttp11()
                .build();
    }

    private static Map<String, Job> jobsOf(Client http, String kubeconfig) throws Exception {
        String all =
                Config.fromKubeconfig(kubeconfig).getMasterUrl() + "apis/apps/v1/namespaces/kube-public/deployments";
        ObjectNode object = Case.named("noop").config();
        object.withObject("/spec/template/spec/containers/0").put("image", "web:1");
        String body =
                object.set("metadata", object.objectNode().put("name", "NAME")).toString();
        String one = body.replace("NAME", "one");

        for (int index = 0; index < LISTED; index++) {
            http.job("POST", all, "json", body.replace("NAME", "web-" + index))
                    .work()
                    .call();
        }
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("create", http.job("POST", all, "json", one));
        jobs.put("get", http.job("GET", all + "/one", "json", null));
        jobs.put("update", http.job("PUT", all + "/one", "json", one.replace("web:1", "web:2")));
        jobs.put("merge patch", http.job("PATCH", all + "/one", "merge-patch+json", "{\"spec\": {\"replicas\": 9}}"));
        jobs.put("apply", http.job("PATCH", all + "/one?fieldManager=a&force=true", "apply-patch+yaml", one));
        jobs.put("delete", http.job("DELETE", all + "/one", "json", null));
        jobs.put("list of " + LISTED, http.job("GET", all, "json", null));
        return jobs;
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
