package dev.fieldwise.handler.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What policies and webhooks need of a request beyond an {@link AdmissionRequest}: they see its object in a version of their choice. */
public interface AdmissionReview {
    /** The name of the kind's resource in URLs. */
    String resource();

    /** Each {@code apiVersion} that leads to the same objects, the request's own first. */
    List<String> equivalentVersions();

    /**
     * The request's object, or the old one, as it is sent to that version's endpoint. Through {@code scale} it is a Scale.
     *
     * @throws UnconvertibleException if that takes a webhook
     */
    ObjectNode show(ObjectNode object, String apiVersion);

    /** The schema of what is shown. */
    KindVersion shownVersion(String apiVersion);

    /** Makes the request's object what a policy made of the shown one, with its defaults, unless it has the problems returned. */
    List<Problem> adopt(ObjectNode changed, String apiVersion, ObjectNode into, boolean dropsUnknownFields);

    /** The request's CreateOptions, UpdateOptions or DeleteOptions. */
    JsonNode options(AdmissionRequest.Action action);

    Instant now();

    boolean hasGenerations();

    /** Whether a message may quote the object. That of a preview goes into logs. */
    boolean mayQuote();

    /** Any kind that there is a schema of. */
    Optional<Kind> findKind(String apiVersion, String kind);
}
