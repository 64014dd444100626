package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.api.Api;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code /healthz}, {@code /livez} and {@code /readyz}, and their single checks. Of the three, only readiness asks the store. */
record Health(Api api) {
    private static final Pattern PATHS = Pattern.compile("(healthz|livez|readyz)(/(ping|etcd))?");

    static boolean serves(String path) {
        return PATHS.matcher(path).matches();
    }

    /** Throws a {@code StoreException} if the store does not answer. */
    String report(Call call) {
        List<String> path = call.path();
        boolean isSingle = path.size() > 1;
        List<String> checks =
                isSingle ? path.subList(1, 2) : path.contains("readyz") ? List.of("ping", "etcd") : List.of("ping");
        List<String> excluded = isSingle ? List.of() : call.texts("exclude");
        if (checks.contains("etcd") && !excluded.contains("etcd")) {
            api.requireStore();
        }
        if (isSingle || call.texts("verbose").isEmpty()) {
            return "ok";
        }
        return checks.stream()
                .map(check -> "[+]" + check + (excluded.contains(check) ? " excluded: ok\n" : " ok\n"))
                .collect(Collectors.joining("", "", path.get(0) + " check passed\n"));
    }
}
