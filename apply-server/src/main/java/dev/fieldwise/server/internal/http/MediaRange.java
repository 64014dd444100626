package dev.fieldwise.server.internal.http;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.eclipse.jetty.server.Request;

/**
 * One entry of an {@code Accept} header.
 *
 * @param type in lower case, without parameters
 * @param as the kind that the answer is to be converted to, or the empty string
 * @param apiVersion the group and version of that kind, or the empty string
 */
record MediaRange(String type, String as, String apiVersion) {

    /** What a request accepts, its favourite first. */
    static List<MediaRange> acceptedBy(Request request) {
        QuotedQualityCSV ranges = new QuotedQualityCSV(range -> range.contains("*") ? 0 : 1);
        try {
            request.getHeaders().getValuesList(HttpHeader.ACCEPT).forEach(ranges::addValue);
            return ranges.isEmpty()
                    ? List.of(parse("*/*"))
                    : ranges.getValues().stream().map(MediaRange::parse).toList();
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }

    boolean asksForConversion() {
        return !as.isEmpty() || !apiVersion.isEmpty();
    }

    Optional<Encoding> encoding() {
        return type.equals("*/*") || type.equals("application/*") ? Optional.of(Encoding.JSON) : Encoding.named(type);
    }

    private static MediaRange parse(String text) {
        Map<String, String> parameters = new HashMap<>();
        String type = Objects.toString(HttpField.getValueParameters(text, parameters), "");
        return new MediaRange(
                type.toLowerCase(Locale.ROOT),
                Objects.toString(parameters.get("as"), ""),
                Stream.of("g", "v")
                        .map(parameters::get)
                        .filter(Objects::nonNull)
                        .collect(joining("/")));
    }
}
