package dev.fieldwise.server.internal.auth;

import java.util.regex.Pattern;

/** Tells this machine's own names without asking a name server. */
public final class Loopback {
    private static final Pattern NAMES =
            Pattern.compile("(?i)localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[(::1|0:0:0:0:0:0:0:1)]");

    private Loopback() {}

    public static boolean isNamedBy(String host) {
        return NAMES.matcher(host).matches();
    }
}
