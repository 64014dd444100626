package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.STRING;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cel.common.types.MapType;
import dev.fieldwise.model.internal.formats.Urls;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A URL as Go reads it, and the library for those.
 *
 * @param opaque what follows the scheme if that is no rooted path, as in {@code mailto:a@b}
 * @param query with its question mark, if it has one
 */
record Url(String scheme, String opaque, String user, String host, String escapedPath, String query, String fragment) {
    private static final Type<Url> URL = Type.opaque("kubernetes.URL", Url.class);

    /** With no scheme, three slashes begin a path. */
    private static final Pattern PARTS = Pattern.compile(
            "(?:(?<scheme>[A-Za-z][-+.A-Za-z0-9]*+):(?<opaque>[^/?#][^?#]*+)?)?"
                    + "(?:(?!^///)//(?<user>[^/?#]*@)?(?<host>[^/?#]*+))?(?<path>[^?#]*+)(?<query>[^#]*+)#?(?<fragment>.*)",
            Pattern.DOTALL);

    private static final Pattern PORT = Pattern.compile(":(\\d*+)$");
    private static final Pattern WELL_ESCAPED_PATH = Pattern.compile("[-\\w.~$&+,/:;=@!'()*\\[\\]%]*+");
    private static final Pattern ESCAPED_IN_PATH = Pattern.compile("[^-\\w.~$&+,/:;=@]");

    static void addTo(Functions library) {
        library.global("url", URL).on(STRING, text -> parse(Meter.scanned(text)));
        library.global("isURL", BOOL).on(STRING, Url::isUrl);
        library.method("getScheme", STRING).on(URL, Url::scheme);
        library.method("getHost", STRING).on(URL, Url::host);
        library.method("getHostname", STRING).on(URL, Url::hostname);
        library.method("getPort", STRING).on(URL, Url::port);
        library.method("getEscapedPath", STRING).on(URL, Url::escapedPath);
        library.method(
                        "getQuery",
                        Type.of(MapType.create(STRING.cel(), STRING.list().cel())))
                .on(URL, Url::parameters);
    }

    private static boolean isUrl(String text) {
        Meter.work(text.length());
        return Urls.isRequestUri(text);
    }

    /** The target of a request has no fragment, and no host without a scheme, so those are checked here. */
    private static Url parse(String text) {
        Matcher parts = PARTS.matcher(text);
        checkArgument(isUrl(text) && parts.matches());
        UnaryOperator<String> part = name -> Objects.toString(parts.group(name), "");
        checkArgument(Urls.isAuthority(part.apply("user") + part.apply("host"))
                && !Urls.hasBrokenEscape(part.apply("fragment")));
        return new Url(
                part.apply("scheme").toLowerCase(Locale.ROOT),
                part.apply("opaque"),
                part.apply("user"),
                unescape(part.apply("host"), UTF_8),
                escapePath(part.apply("path")),
                part.apply("query"),
                part.apply("fragment"));
    }

    /** One character that needs an escape makes Go spell the whole path anew. */
    private static String escapePath(String path) {
        if (WELL_ESCAPED_PATH.matcher(path).matches()) {
            return path;
        }
        String octets = unescape(new String(path.getBytes(UTF_8), ISO_8859_1), ISO_8859_1);
        return ESCAPED_IN_PATH
                .matcher(octets)
                .replaceAll(octet -> "%"
                        + HexFormat.of().withUpperCase().toHexDigits((byte)
                                octet.group().charAt(0)));
    }

    private static String unescape(String text, Charset charset) {
        return URLDecoder.decode(text.replace("+", "%2B"), charset);
    }

    private String hostname() {
        Meter.work(host.length());
        String name = PORT.matcher(host).replaceFirst("");
        return name.startsWith("[") && name.endsWith("]") ? name.substring(1, name.length() - 1) : name;
    }

    private String port() {
        Meter.work(host.length());
        Matcher port = PORT.matcher(host);
        return port.find() ? port.group(1) : "";
    }

    /** A pair with a semicolon or a broken escape is left out. */
    private Map<String, List<String>> parameters() {
        Meter.work(query.length());
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        for (String pair : query.replaceFirst("^\\?", "").split("&", -1)) {
            if (!pair.isEmpty() && !pair.contains(";") && !Urls.hasBrokenEscape(pair)) {
                String[] sides = pair.split("=", 2);
                parameters
                        .computeIfAbsent(URLDecoder.decode(sides[0], UTF_8), unused -> new ArrayList<>())
                        .add(sides.length == 2 ? URLDecoder.decode(sides[1], UTF_8) : "");
            }
        }
        return parameters;
    }
}
