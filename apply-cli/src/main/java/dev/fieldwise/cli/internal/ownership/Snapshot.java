package dev.fieldwise.cli.internal.ownership;

import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The live objects that a command is given. */
final class Snapshot {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description =
                    "Live objects, from 'kubectl get -o yaml --show-managed-fields': a file, a folder, or - for standard input.")
    String source = "";

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    /** One object and its ownership. */
    record Owned(Manifest manifest, Topology topology, FieldOwners owners, List<ManagedEntry> entries) {
        boolean hasEntryOf(String manager, Subresource subresource) {
            return entries.stream()
                    .map(ManagedEntry::owner)
                    .anyMatch(owner -> owner.manager().equals(manager)
                            && owner.subresource().equals(subresource.wireName()));
        }
    }

    List<Owned> read(Console console, Subresource subresource) {
        InputFiles files = new InputFiles(console);
        List<Document> documents = files.read(source);
        if (documents.isEmpty()) {
            throw new BadInputException(source + ": there is no object in it");
        }
        Catalog catalog = new Catalog(schemaOptions.loadLeniently(files, documents, console), console);
        ApplyHandler handler = ApplyHandler.of(catalog.schemas());
        List<Owned> objects = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        for (Manifest manifest : Manifest.allOf(documents)) {
            manifest.warnIfUntracked(console);
            try {
                FieldOwners owners = handler.owners(manifest.value(), subresource);
                objects.add(new Owned(
                        manifest, catalog.topologyOf(manifest.target()), owners, ManagedFields.read(manifest.value())));
            } catch (RefusedException refusal) {
                refusal.problems().forEach(problem -> errors.add(catalog.describe(problem, manifest.document())));
            }
        }
        BadInputException.throwIfAny(errors);
        return objects;
    }

    /** Refuses a name that owns nothing, which is most likely misspelt. */
    void requireManager(String manager, Subresource subresource, List<Owned> objects) {
        if (objects.stream().noneMatch(object -> object.hasEntryOf(manager, subresource))) {
            List<String> owners = objects.stream()
                    .flatMap(object -> object.entries.stream())
                    .map(entry -> entry.owner().manager()
                            + (entry.owner().subresource().isEmpty()
                                    ? ""
                                    : " (with --subresource " + entry.owner().subresource() + ")"))
                    .distinct()
                    .toList();
            throw new BadInputException(source + ": the manager " + manager + " owns nothing in it"
                    + (" through " + (subresource == Subresource.NONE ? "the main resource" : subresource.wireName()))
                    + (owners.isEmpty() ? "" : "; its managers are " + String.join(", ", owners)));
        }
    }
}
