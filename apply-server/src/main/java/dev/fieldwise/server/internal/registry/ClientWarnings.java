package dev.fieldwise.server.internal.registry;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.server.internal.auth.Users;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Chooses what a client is told. That a webhook is not called holds for every write that it matches, so only the first says so. */
public final class ClientWarnings {
    private final Set<String> uncalledWebhooks = ConcurrentHashMap.newKeySet();

    public List<String> of(List<Diagnostic> diagnostics, UserInfo user) {
        List<String> warnings = new ArrayList<>(diagnostics.size());
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.code() != Code.WEBHOOKS || (isClient(user) && uncalledWebhooks.add(diagnostic.message()))) {
                warnings.add(diagnostic.toString());
            }
        }
        return warnings;
    }

    /** Nobody reads the answers to the server's own writes. */
    private static boolean isClient(UserInfo user) {
        return !user.equals(Users.API_SERVER) && !user.equals(Users.CONTROLLER_MANAGER);
    }
}
