package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.server.internal.registry.PatchTypes;
import dev.fieldwise.server.internal.status.ApiException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The query of a POST, a PUT or a PATCH. */
record WriteOptions(String manager, boolean force, boolean dryRun, FieldValidation validation) {
    private static final int LONGEST_MANAGER = 128;
    private static final Pattern UNPRINTABLE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]");

    /** Throws an {@link ApiException} that names every fault. */
    static WriteOptions of(ApiRequest call, Verb verb) {
        List<Cause> faults = new ArrayList<>();
        String manager = call.text("fieldManager");
        if (verb == Verb.APPLY && manager.isEmpty()) {
            faults.add(new Cause("FieldValueRequired", "fieldManager", "is required for apply patch"));
        }
        if (PatchTypes.changesLiveObject(verb) && call.has("force")) {
            faults.add(new Cause("FieldValueForbidden", "force", "may not be specified for non-apply patch"));
        }
        if (manager.getBytes(UTF_8).length > LONGEST_MANAGER) {
            faults.add(new Cause("FieldValueTooLong", "fieldManager", "must be at most " + LONGEST_MANAGER + " bytes"));
        }
        if (UNPRINTABLE.matcher(manager).find()) {
            faults.add(new Cause("FieldValueInvalid", "fieldManager", "must be printable"));
        }
        if (!call.texts("dryRun").stream().allMatch("All"::equals)) {
            faults.add(new Cause("FieldValueNotSupported", "dryRun", "must be All"));
        }
        String validation = call.text("fieldValidation");
        if (!validation.matches("|Ignore|Warn|Strict")) {
            faults.add(new Cause("FieldValueNotSupported", "fieldValidation", "must be Ignore, Warn or Strict"));
        }
        if (!faults.isEmpty()) {
            String kind = verb == Verb.CREATE ? "Create" : verb == Verb.UPDATE ? "Update" : "Patch";
            throw ApiException.invalid("meta.k8s.io", kind + "Options", "", faults);
        }
        return new WriteOptions(
                call.manager(),
                verb == Verb.APPLY && call.flag("force"),
                call.has("dryRun"),
                validation.isEmpty()
                        ? FieldValidation.WARN
                        : FieldValidation.valueOf(validation.toUpperCase(Locale.ROOT)));
    }

    /** Jetty reads a header as Latin-1. */
    static String managerOf(String userAgent) {
        String product = new String(userAgent.split("/", 2)[0].getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        CharBuffer name = CharBuffer.wrap(UNPRINTABLE.matcher(product).replaceAll(""));
        UTF_8.newEncoder().encode(name, ByteBuffer.allocate(LONGEST_MANAGER), true);
        return name.flip().toString();
    }
}
