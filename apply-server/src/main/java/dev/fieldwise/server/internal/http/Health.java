package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code /healthz}, {@code /livez} and {@code /readyz}, and their single checks. Of the three, only readiness asks the store. */
final class Health {
    private static final Pattern PATHS = Pattern.compile("(healthz|livez|readyz)(/[a-z]+)?");

    private final Map<String, Runnable> checks = new LinkedHashMap<>();

    /** A check that fails throws a {@link StoreException} or an {@link IllegalStateException}, which says why. */
    Health(Store store, Map<String, Runnable> more) {
        checks.put("ping", () -> {});
        // No key is at that revision, so nothing is written. A store that is full refuses it all the same.
        checks.put("etcd", () -> store.compareAndSwap(StoredObject.ROOT, Long.MAX_VALUE, "{}"));
        checks.putAll(more);
    }

    static boolean serves(String path) {
        return PATHS.matcher(path).matches();
    }

    /** Throws an {@link ApiException} if a check fails. */
    String report(ApiRequest call) {
        List<String> path = call.path();

        if (path.size() > 1) {
            run(path.get(1));
            return "ok";
        }
        List<String> names = checks.keySet().stream()
                .filter(name -> path.contains("readyz") || !name.equals("etcd"))
                .toList();
        List<String> excluded = call.texts("exclude");
        names.stream().filter(name -> !excluded.contains(name)).forEach(name -> run(name));
        if (call.texts("verbose").isEmpty()) {
            return "ok";
        }
        return names.stream()
                .map(name -> "[+]" + name + (excluded.contains(name) ? " excluded: ok\n" : " ok\n"))
                .collect(Collectors.joining("", "", path.get(0) + " check passed\n"));
    }

    private void run(String name) {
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
