package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.api.Api;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.store.StoreException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code /healthz}, {@code /livez} and {@code /readyz}, and their single checks. Of the three, only readiness asks the store. */
record Health(Api api) {
    private static final Pattern PATHS = Pattern.compile("(healthz|livez|readyz)(/[a-z]+)?");

    static boolean serves(String path) {
        return PATHS.matcher(path).matches();
    }

    /** Throws an {@link ApiException} if a check fails. */
    String report(Call call) {
        List<String> path = call.path();
        Map<String, Runnable> checks = api.healthChecks();
        if (path.size() > 1) {
            run(path.get(1), checks);
            return "ok";
        }
        List<String> names = checks.keySet().stream()
                .filter(name -> path.contains("readyz") || !name.equals("etcd"))
                .toList();
        List<String> excluded = call.texts("exclude");
        names.stream().filter(name -> !excluded.contains(name)).forEach(name -> run(name, checks));
        if (call.texts("verbose").isEmpty()) {
            return "ok";
        }
        return names.stream()
                .map(name -> "[+]" + name + (excluded.contains(name) ? " excluded: ok\n" : " ok\n"))
                .collect(Collectors.joining("", "", path.get(0) + " check passed\n"));
    }

    private static void run(String name, Map<String, Runnable> checks) {
        Runnable check = checks.get(name);
        if (check == null) {
            throw ApiException.noSuchPath();
        }
        try {
            check.run();
        } catch (StoreException | IllegalStateException e) {
            throw new ApiException(503, "[-]" + name + " failed: " + e.getMessage());
        }
    }
}
