package dev.fieldwise.server;

import java.util.List;
import static java.util.stream.Collectors.joining;

/** Makes objects that own one another, and tells what has become of them. */
record Family(Http http) {
    static final String HOLD = "example.com/hold";
    static final String NAMESPACES = "/api/v1/namespaces";
    static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    static final String WIDGETS = "/apis/example.com/v1/namespaces/default/widgets";
    static final String WIDGET = "apiVersion: example.com/v1, kind: Widget,";
    static final String WIDGET_CRD = """
        {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com},
         spec: {group: example.com, scope: Namespaced, names: {plural: widgets, kind: Widget},
                versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}""";

    /** Creates a ConfigMap, and gives a blocking reference to it. */
    String map(String name, String... owners) {
        return create(Http.MAPS, "", name, owners);
    }

    /** The members are those beside the metadata, each followed by a comma. */
    String create(String collection, String members, String name, String... owners) {
        Http.Answer created = http.post(
                collection, "{%s metadata: {name: %s, ownerReferences: [%s]}}".formatted(members, name, String.join(",", owners)));
        return "{apiVersion: %s, kind: %s, name: %s, uid: '%s', blockOwnerDeletion: true}"
                .formatted(created.at("/apiVersion"), created.at("/kind"), name, created.at("/metadata/uid"));
    }

    void setMetadata(String path, String members) {
        http.send("PATCH", path, Http.MERGE, "{metadata: {" + members + "}}").at("");
    }

    void hold(String path) {
        setMetadata(path, "finalizers: [" + HOLD + "]");
    }

    void release(String path) {
        setMetadata(path, "finalizers: null");
    }

    /** Such as {@code a deleting}, and {@code b of a}. */
    List<String> states(String collection) {
        return http.get(collection).body().path("items").valueStream()
                .map(item -> item.path("metadata"))
                .map(metadata -> metadata.path("name").asText()
                        + (metadata.has("deletionTimestamp") ? " deleting" : "")
                        + metadata.path("ownerReferences").valueStream().map(owner -> " of " + owner.path("name").asText()).collect(joining()))
                .toList();
    }
}
