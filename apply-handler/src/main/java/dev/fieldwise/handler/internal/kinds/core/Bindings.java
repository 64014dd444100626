package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a Binding. */
public final class Bindings implements Strategy {
    @Override
    public void validate(Field binding) {
        Field kind = binding.at("target.kind");
        if (!kind.isEmpty()) {
            kind.oneOf("Node");
        }
        binding.at("target.name").required();
    }
}
