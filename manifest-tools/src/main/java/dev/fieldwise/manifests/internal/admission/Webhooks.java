package dev.fieldwise.manifests.internal.admission;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the webhooks that objects would meet, so that a report names them in one line. */
public final class Webhooks {
    private final Set<String> names = new TreeSet<>();
    private int objects;

    /** The findings of one object, without those of webhooks. */
    public List<Finding> takeFrom(List<Finding> findings) {
        List<Finding> others = findings.stream()
                .filter(finding -> finding.code() != Code.WEBHOOKS)
                .toList();
        if (others.size() < findings.size()) {
            objects++;
            findings.stream()
                    .filter(finding -> finding.code() == Code.WEBHOOKS)
                    .map(Finding::diagnostic)
                    .map(Diagnostic::message)
                    .forEach(message -> names.add(message.replaceFirst("the webhook (.*) would be called", "$1")));
        }
        return others;
    }

    public Optional<Finding> inOneLine() {
        return objects == 0
                ? Optional.empty()
                : Optional.of(Finding.of(
                        Code.WEBHOOKS,
                        "webhooks, which were not called, may change or refuse " + Text.count(objects, "object") + ": "
                                + String.join(", ", names)));
    }
}
