package dev.fieldwise.merge;

/** The intent of a three-way apply, and what came of it. After a conflict, the intent is the one that force would apply. */
public record ThreeWayResult(Intent intent, ApplyResult outcome) {}
