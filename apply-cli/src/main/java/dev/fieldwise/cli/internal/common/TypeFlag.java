package dev.fieldwise.cli.internal.common;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ManifestLoader;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The flag that binds files to a definition, for an API that is not Kubernetes. */
public final class TypeFlag {
    @Option(
            names = "--type",
            paramLabel = "NAME",
            description =
                    "Take each document for a plain resource of this definition in --schema, which may also be a JSON Schema.")
    String name = "";

    public String name() {
        return name;
    }

    public boolean isGiven() {
        return !name.isEmpty();
    }

    public ManifestLoader adapt(ManifestLoader loader) {
        return isGiven() ? loader.plain() : loader;
    }

    /** The settings for plain resources, or else those that are given. */
    public ClusterSettings settings(Console console, SchemaOptions schemas, Supplier<ClusterSettings> otherwise) {
        if (!isGiven()) {
            return otherwise.get();
        }
        if (schemas.sources().isEmpty()) {
            throw new BadInputException("--type names a definition, so it needs --schema");
        }
        return ClusterSettings.STOCK
                .withSchemas(new InputFiles(console).manifests(schemas.sources(), new ManifestLoader().plain()))
                .withType(name);
    }

    public void refuseWith(boolean isOn, String flag) {
        if (isGiven() && isOn) {
            throw new BadInputException(flag + " is for Kubernetes objects, and does not go with --type");
        }
    }
}
