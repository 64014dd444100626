package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.STRING;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.formats.StringFormats;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The format library. The texts that {@code validate} gives are our own, and there is one for each bad value. */
final class NamedFormats {
    private static final Type<Format> FORMAT = Type.opaque("kubernetes.NamedFormat", Format.class);

    private static final Map<String, Format> BY_NAME = Map.ofEntries(
            Map.entry("dns1123Label", Names.DNS_LABEL),
            Map.entry("dns1123Subdomain", Names.DNS_SUBDOMAIN),
            Map.entry("dns1035Label", Names.DNS_1035_LABEL),
            Map.entry("dns1123LabelPrefix", prefixOf(Names.DNS_LABEL)),
            Map.entry("dns1123SubdomainPrefix", prefixOf(Names.DNS_SUBDOMAIN)),
            Map.entry("dns1035LabelPrefix", prefixOf(Names.DNS_1035_LABEL)),
            Map.entry("qualifiedName", Names.QUALIFIED_NAME),
            Map.entry("labelValue", Names.LABEL_VALUE),
            ofSchemas("uri", "an absolute URI or a rooted path"),
            ofSchemas("uuid", "a UUID"),
            ofSchemas("byte", "base64"),
            ofSchemas("date", "a date, such as 2025-01-31"),
            ofSchemas("datetime", "a time, such as 2025-01-31T12:00:00Z"));

    private NamedFormats() {}

    static void addTo(Functions library) {
        BY_NAME.forEach(
                (name, format) -> library.global("format." + name, FORMAT).on(() -> format));
        library.global("format.named", FORMAT.optional()).on(STRING, name -> Optional.ofNullable(BY_NAME.get(name)));
        library.method("validate", STRING.list().optional()).on(FORMAT, STRING, NamedFormats::validate);
    }

    private static Optional<List<String>> validate(Format format, String text) {
        return format.allows(Meter.scanned(text)) ? Optional.empty() : Optional.of(List.of(format.demand(text)));
    }

    private static Map.Entry<String, Format> ofSchemas(String name, String description) {
        return Map.entry(name, new Format(description, text -> StringFormats.allows(name, text)));
    }

    /** The server puts one letter in place of a final dash and of the character before it. */
    private static Format prefixOf(Format name) {
        return new Format(
                name.longest() + 1,
                "the start of a name of at most " + name.longest() + " " + name.description(),
                text -> name.allows(
                        text.length() > 1 && text.endsWith("-") ? text.substring(0, text.length() - 2) + "a" : text));
    }
}
