package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.server.internal.harness.ClientWrite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a server's record of writes for what one manager suffered from another. */
record Fights(String loser, String taker, List<String> faults, List<Fights.Loss> losses) {
    /** @param index that of the write which took the fields */
    record Loss(JsonNode before, String subresource, FieldSet fields, int index) {
        Target object() {
            return ClientWrite.identity(Target.of(before));
        }

        boolean isAnsweredBy(ClientWrite write) {
            return write.succeeded()
                    && write.subresource().equals(subresource)
                    && write.objects().contains(object());
        }
    }

    /** All that speaks against peace between them. */
    static List<String> between(String manager, String other, Observed cluster) {
        List<ClientWrite> writes = cluster.writes();
        List<String> faults = new ArrayList<>();
        new Fights(manager, other, faults, new ArrayList<>()).read(writes, cluster);
        new Fights(other, manager, faults, new ArrayList<>()).read(writes, cluster);
        if (faults.isEmpty() && Collections.disjoint(writtenBy(manager, writes), writtenBy(other, writes))) {
            return List.of("no object was written by both. Clients have written as "
                    + Messages.names(writes.stream().map(ClientWrite::manager).toList()));
        }
        return faults;
    }

    private static Set<Target> writtenBy(String manager, List<ClientWrite> writes) {
        return writes.stream()
                .filter(write -> write.manager().equals(manager) && write.succeeded())
                .flatMap(write -> write.objects().stream())
                .collect(Collectors.toSet());
    }

    private void read(List<ClientWrite> writes, Observed cluster) {
        for (int index = 0; index < writes.size(); index++) {
            ClientWrite write = writes.get(index);
            if (write.manager().equals(taker)) {
                noteConflicts(write);
                noteLosses(write, index);
            }
        }
        for (Loss loss : losses) {
            List<ClientWrite> later = writes.subList(loss.index + 1, writes.size()).stream()
                    .filter(write -> write.manager().equals(loser))
                    .toList();
            FieldSet regained = regained(loss, later);
            if (!regained.isEmpty()) {
                faults.add(describe(loss, regained) + ", which took it back");
            } else if (later.stream().noneMatch(loss::isAnsweredBy)
                    && !cluster.hasReconciledAfter(loser, loss.before, loss.index)) {
                faults.add(describe(loss, loss.fields) + ", which has had no turn since, and may yet take it back");
            }
        }
    }

    private void noteConflicts(ClientWrite write) {
        for (Conflict conflict : write.conflicts()) {
            if (conflict.owner() != null && conflict.owner().manager().equals(loser)) {
                faults.add("\"%s\" was refused %s of %s, which \"%s\" owned"
                        .formatted(taker, conflict.wireField(), write.target(), loser));
            }
        }
    }

    private void noteLosses(ClientWrite write, int index) {
        for (ClientWrite.Change change : write.changes()) {
            FieldSet kept = fieldsOf(loser, change.after());
            // Clearing managedFields takes no value from anyone.
            if (change.after().isMissingNode()
                    || !ManagedFields.read(change.after()).isEmpty()) {
                entriesOf(loser, change.before()).forEach(entry -> {
                    FieldSet lost = entry.fields().minus(kept).union(changedSecretKeys(change, entry.fields()));
                    if (!lost.isEmpty()) {
                        losses.add(new Loss(change.before(), entry.owner().subresource(), lost, index));
                    }
                });
            }
        }
    }

    /** To apply the taker's own value is to share the field, which changes no content. */
    private FieldSet regained(Loss loss, List<ClientWrite> later) {
        return later.stream()
                .flatMap(write -> write.changes().stream())
                .filter(change -> ClientWrite.identity(change.target()).equals(loss.object()))
                .map(change -> fieldsOf(loser, change.after())
                        .minus(fieldsOf(loser, change.before()))
                        .intersection(loss.fields)
                        .minus(fieldsOf(taker, change.after()))
                        .union(changedSecretKeys(change, loss.fields)))
                .reduce(FieldSet.EMPTY, FieldSet::union);
    }

    private static FieldSet fieldsOf(String manager, JsonNode object) {
        return entriesOf(manager, object).map(ManagedEntry::fields).reduce(FieldSet.EMPTY, FieldSet::union);
    }

    private static Stream<ManagedEntry> entriesOf(String manager, JsonNode object) {
        return ManagedFields.read(object).stream()
                .filter(entry -> entry.owner().manager().equals(manager));
    }

    private String describe(Loss loss, FieldSet fields) {
        String paths = fields.paths().stream().map(FieldPath::toString).collect(Collectors.joining(", "));
        return "\"%s\" took %s of %s from \"%s\"".formatted(taker, paths, loss.object(), loser);
    }

    /**
     * Those of the fields that are a Secret's key whose value was changed or removed, or came back. A key is owned under
     * {@code data} and under {@code stringData} apart, so two can overwrite it and lose no field.
     */
    private static FieldSet changedSecretKeys(ClientWrite.Change change, FieldSet fields) {
        Target target = change.target();
        if (!target.apiVersion().equals("v1") || !target.kind().equals("Secret")) {
            return FieldSet.EMPTY;
        }
        JsonNode before = change.before().path("data");
        JsonNode after = change.after().path("data");
        return FieldSet.of(Stream.concat(before.properties().stream(), after.properties().stream())
                .map(Map.Entry::getKey)
                .filter(key -> !before.path(key).equals(after.path(key)))
                .flatMap(key -> Stream.of(FieldPath.of("data", key), FieldPath.of("stringData", key)))
                .filter(fields::contains)
                .toList());
    }
}
