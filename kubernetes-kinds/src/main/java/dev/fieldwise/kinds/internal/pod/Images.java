package dev.fieldwise.kinds.internal.pod;

import java.util.regex.Pattern;

/** What follows from the name of a container image. */
final class Images {
    private static final String HOST_PART = "[a-zA-Z0-9](?:[-a-zA-Z0-9]*[a-zA-Z0-9])?";
    private static final String HOST = "(?:" + HOST_PART + "(?:\\." + HOST_PART + ")*|\\[[\\p{XDigit}:]+])(?::\\d+)?";
    private static final String PATH_PART = "[a-z0-9]++(?:(?:__|[._]|-++)[a-z0-9]++)*+";

    /** A well-formed name with the tag {@code latest}, or with neither a tag nor a digest. A bare hash is not one. */
    private static final Pattern LATEST =
            Pattern.compile("(?![a-f0-9]{64}$)(?![^:@]{256})(?![^:@/]{248,}(?:[:@]|$))(?:(?=[^/]*[.:A-Z][^/]*/)" + HOST
                    + "/)?" + PATH_PART + "(?:/" + PATH_PART + ")*+(?::latest(?:@sha256:[a-f0-9]{64})?)?");

    private static final int LONGEST = 400;

    private Images() {}

    static String pullPolicy(String image) {
        boolean hasOtherTag = image.lastIndexOf(':') > image.lastIndexOf('/') && !image.contains(":latest");
        return !hasOtherTag
                        && image.length() <= LONGEST
                        && LATEST.matcher(image).matches()
                ? "Always"
                : "IfNotPresent";
    }
}
