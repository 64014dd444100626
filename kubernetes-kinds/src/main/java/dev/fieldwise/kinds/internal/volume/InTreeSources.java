package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules that the sources built into Kubernetes have both in a pod and in a PersistentVolume. */
final class InTreeSources {
    private static final Pattern HOST_AND_PORT = Pattern.compile("(?:\\[[^\\[\\]]*+]|[^:\\[\\]]*+):[^:\\[\\]]*+");

    private static final Format REGISTRY = new Format(
            "host:port, or several of those with commas between",
            text -> Stream.of(text.split(",", -1)).allMatch(HOST_AND_PORT.asMatchPredicate()));

    private InTreeSources() {}

    /** The holder is the volume or spec that has the source. */
    static void validate(Field source, Field holder) {
        switch (source.name()) {
            case "hostPath" -> {
                if (!source.get("path")
                        .required()
                        .matches(RelativePaths.NO_BACKSTEPS)
                        .isEmpty()) {
                    source.get("type").supported();
                }
            }
            case "nfs" -> {
                source.get("server").required();
                Field path = source.get("path").required();
                path.must(path.text().startsWith("/"), "must be an absolute path");
            }
            case "awsElasticBlockStore" -> validateDisk(source, "volumeID");
            case "gcePersistentDisk" -> validateDisk(source.causeAt(holder, "persistentDisk"), "pdName");
            case "azureDisk" -> validateAzureDisk(source);
            case "fc" -> validateFibreChannel(source);
            case "flexVolume" -> validateFlexVolume(source);
            case "flocker" -> validateFlocker(source);
            case "quobyte" -> validateQuobyte(source);
            case "storageos" -> {
                source.get("volumeName").required().matches(Names.DNS_LABEL);
                source.get("volumeNamespace").matches(Names.DNS_LABEL);
            }
            case "azureFile" -> require(source, "secretName", "shareName");
            case "cephfs" -> require(source, "monitors");
            case "cinder", "portworxVolume" -> require(source, "volumeID");
            case "glusterfs" -> require(source, "endpoints", "path");
            case "photonPersistentDisk" -> require(source, "pdID");
            case "rbd" -> require(source, "monitors", "image");
            case "scaleIO" -> require(source, "gateway", "system", "volumeName");
            case "vsphereVolume" -> require(source, "volumePath");
            default -> throw new IllegalArgumentException(source.name() + " is not an in-tree source");
        }
    }

    static void require(Field record, String... names) {
        for (String name : names) {
            record.get(name).required();
        }
    }

    private static void validateDisk(Field disk, String idField) {
        disk.get(idField).required();
        disk.get("partition").between(0, 255);
    }

    private static void validateAzureDisk(Field disk) {
        disk.get("diskName").required();
        disk.get("cachingMode").supported();
        Field kind = disk.get("kind").supported();
        Field uri = disk.get("diskURI").required().as(Reason.NOT_SUPPORTED);
        if (kind.is("Managed")) {
            uri.must(
                    uri.text().startsWith("/subscriptions/"),
                    "must begin with /subscriptions/ when the kind is Managed");
        } else if (kind.is("Shared", "Dedicated")) {
            uri.must(uri.text().startsWith("https://"), "must begin with https:// unless the kind is Managed");
        }
    }

    private static void validateFibreChannel(Field channel) {
        Field targets = channel.get("targetWWNs");
        channel.union("targetWWNs", "wwids").atLeastOne(targets).atMostOne(targets.as(Reason.INVALID));
        if (targets.isSet()) {
            channel.get("lun").mustBeSet().between(0, 255);
        }
    }

    private static void validateFlexVolume(Field flex) {
        flex.get("driver").required();
        for (Field option : flex.get("options").members()) {
            String domain = "." + option.name().split("/", 2)[0].toLowerCase(Locale.ROOT);
            option.must(
                    !domain.endsWith(".kubernetes.io") && !domain.endsWith(".k8s.io"),
                    "the key must not be under kubernetes.io or k8s.io");
        }
    }

    private static void validateFlocker(Field flocker) {
        flocker.union("datasetName", "datasetUUID").atLeastOne().atMostOne(flocker.as(Reason.INVALID));
        Field name = flocker.get("datasetName");
        name.must(!name.text().contains("/"), "must be free of '/'");
    }

    /** The server stops at the first fault among the registry and the tenant. */
    private static void validateQuobyte(Field quobyte) {
        Field registry = quobyte.get("registry").required();
        if (registry.isValid()
                && quobyte.get("tenant").as(Reason.REQUIRED).maxLength(64).isValid()) {
            registry.matches(REGISTRY);
        }
        quobyte.get("volume").required();
    }
}
