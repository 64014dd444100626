package dev.fieldwise.yaml.internal.merge;

/** An element that can have comments and blank lines above it. */
interface Commented<T> extends Element {
    String lead();

    T withLead(String lead);
}
