package dev.fieldwise.yaml.internal.lines;

/** The old lines from one index up to another, and the new lines that stand in their place. */
public record Edit(int from, int to, int newFrom, int newTo) {}
