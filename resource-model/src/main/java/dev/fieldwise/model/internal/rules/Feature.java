package dev.fieldwise.model.internal.rules;

/** Something that a server may have switched on, and that a rule can ask for. */
public interface Feature {}
