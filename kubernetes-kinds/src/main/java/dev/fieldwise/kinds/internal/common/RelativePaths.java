package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.formats.Format;

/** The forms of a path that must stay inside a volume. */
public final class RelativePaths {
    public static final Format NO_BACKSTEPS = new Format("free of '..' as a step", RelativePaths::hasNoBackstep);

    public static final Format DESCENDING =
            new Format("a relative path, with no '..' as a step", path -> !path.startsWith("/") && hasNoBackstep(path));

    /** The kubelet keeps names that begin with two dots for itself. */
    public static final Format NOT_RESERVED = new Format(
            "a relative path that neither begins with '..' nor has that as a step",
            path -> DESCENDING.allows(path) && !path.startsWith(".."));

    private RelativePaths() {}

    private static boolean hasNoBackstep(String path) {
        return !("/" + path + "/").contains("/../");
    }
}
