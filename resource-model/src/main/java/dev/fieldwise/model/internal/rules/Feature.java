package dev.fieldwise.model.internal.rules;

import dev.fieldwise.schema.internal.release.ReleaseNumber;

/** Something that one server does and another does not. A rule asks for it by name, and never for a release. */
public interface Feature {
    /** Whether a stock server of this release has it. */
    boolean isOnIn(ReleaseNumber release);

    /** A change that came with no gate, in the release 1.{@code minor}. It is a constant beside the rule that it changes. */
    static Feature since(int minor) {
        return new Since(minor);
    }

    record Since(int minor) implements Feature {
        @Override
        public boolean isOnIn(ReleaseNumber release) {
            return release.minor() >= minor;
        }
    }
}
