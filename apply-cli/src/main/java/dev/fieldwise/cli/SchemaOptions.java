package dev.fieldwise.cli;

import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --schema} flag, which every command takes. */
final class SchemaOptions {
    @Option(
            names = "--schema",
            paramLabel = "FILE|DIR",
            description = "CRDs or OpenAPI documents, on top of the bundled Kubernetes kinds. Repeatable.")
    List<String> sources = new ArrayList<>();

    /** The bundled kinds, then those of the flag, then the CRDs among a command's own inputs. */
    Schemas load(InputFiles files, List<Document> inputs) {
        Schemas schemas = Schemas.kubernetes();
        for (String source : sources) {
            List<Document> documents = files.read(source).stream()
                    .filter(document -> Schemas.isSchemaDocument(document.value()))
                    .toList();
            if (documents.isEmpty()) {
                throw new BadInputException(
                        source + ": there is no CustomResourceDefinition or OpenAPI document in it");
            }
            for (Document document : documents) {
                schemas = schemas.with(document);
            }
        }
        for (Document input : inputs) {
            // A config that sets only some fields of a CRD defines no kind.
            if (Schemas.isSchemaDocument(input.value())
                    && input.value().path("spec").has("versions")) {
                schemas = schemas.with(input);
            }
        }
        return schemas;
    }
}
