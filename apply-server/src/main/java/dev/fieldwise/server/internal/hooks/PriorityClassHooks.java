package dev.fieldwise.server.internal.hooks;

import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.StorageHooks;
import java.util.List;

/** The two classes that a cluster starts with cannot be deleted. */
final class PriorityClassHooks implements StorageHooks {
    @Override
    public List<String> beforeDelete(Address at, DeleteOptions options) {
        if (at.name().matches("system-(cluster|node)-critical")) {
            throw at.failure(403, "is forbidden: a system priority class may not be deleted");
        }
        return List.of();
    }
}
