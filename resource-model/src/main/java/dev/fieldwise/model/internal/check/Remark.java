package dev.fieldwise.model.internal.check;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.model.Code;

/** Something that a walk noted, and that is no reason to refuse. */
public record Remark(Code code, JsonPointer place, String message) {}
