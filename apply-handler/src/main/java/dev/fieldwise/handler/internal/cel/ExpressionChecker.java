package dev.fieldwise.handler.internal.cel;

/** Checks the CEL inside built-in kinds, without running it. It is thread-safe. */
public interface ExpressionChecker {}
