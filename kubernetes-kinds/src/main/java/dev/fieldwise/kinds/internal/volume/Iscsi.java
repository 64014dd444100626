package dev.fieldwise.kinds.internal.volume;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.rules.Field;
import java.util.regex.Pattern;

/** The rules for an iSCSI source, in a pod or a PersistentVolume. */
final class Iscsi {
    private static final int LONGEST_INTERFACE_NAME = 64;

    /** The server looks for a qualified name only at the end of a text that begins with iqn. */
    private static final Pattern QUALIFIED = Pattern.compile("iqn\\.\\d{4}-\\d\\d\\.[-.A-Za-z0-9]++:.");

    private static final Pattern NUMBERED = Pattern.compile("eui.[A-Za-z0-9]{16}|naa.[A-Za-z0-9]{32}");

    private static final Format NAME = new Format(
            "an iSCSI name: iqn.<yyyy-mm>.<domain>:<name>, eui.<16 digits> or naa.<32 digits>",
            name -> name.startsWith("iqn")
                    ? endsInQualifiedName(name)
                    : NUMBERED.matcher(name).matches());

    private Iscsi() {}

    static void validate(Field iscsi) {
        iscsi.get("targetPortal").required();
        iscsi.get("iqn").required().matches(NAME);
        iscsi.get("lun").between(0, 255);
        iscsi.get("initiatorName").causeAt(iscsi, "initiatorname").matches(NAME);
        if (iscsi.get("chapAuthDiscovery").isTrue()
                || iscsi.get("chapAuthSession").isTrue()) {
            iscsi.get("secretRef").required();
        }
    }

    /** An initiator gets an interface that is named after the volume and the portal. */
    static void validateInterfaceName(Field iscsi, String volumeName, Field cause) {
        Field portal = iscsi.get("targetPortal");
        if (iscsi.get("initiatorName").isSet()
                && (volumeName + ":" + portal.text()).getBytes(UTF_8).length > LONGEST_INTERFACE_NAME) {
            portal.causeAt(cause)
                    .invalid("<volume name>:<targetPortal> must be at most 64 bytes when initiatorName is set");
        }
    }

    private static boolean endsInQualifiedName(String name) {
        int start = name.length();
        while (start > 0 && ",;*&$| \t\n\f\r".indexOf(name.charAt(start - 1)) < 0) {
            start--;
        }
        return QUALIFIED.matcher(name).find(start);
    }
}
