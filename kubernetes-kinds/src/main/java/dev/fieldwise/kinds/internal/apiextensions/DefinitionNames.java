package dev.fieldwise.kinds.internal.apiextensions;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.formats.Urls;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The rules for the names of a CRD, of its group and of its kind. */
final class DefinitionNames {
    private static final String APPROVAL = "api-approved.kubernetes.io";

    private static final Format KIND =
            new Format(63, Names.KIND.description(), kind -> Names.DNS_1035_LABEL.allows(inLowerCase(kind)));

    private static final Pattern PROTECTED_GROUP = Pattern.compile("(?:.*\\.)?(?:k8s|kubernetes)\\.io");
    private static final Pattern WITH_HOST = Pattern.compile("[^/?]+://(?:[^/?]*@)?+[^/?].*");

    private DefinitionNames() {}

    static void validate(Field crd) {
        Field group = crd.at("spec.group");
        group.required()
                .matches(Names.DNS_SUBDOMAIN)
                .must(group.text().contains("."), "must be a domain with at least one dot, such as example.com");
        Field names = crd.at("spec.names");
        names.get("plural").required();
        names.get("kind").required();
        validateForms(names);
        if (crd.isCreation() && !group.isEmpty() && !names.get("plural").isEmpty()) {
            for (Field name : List.of(crd.at("metadata.name"), crd.at("metadata.generateName"))) {
                name.must(
                        name.is(names.get("plural").text() + "." + group.text()),
                        "must be spec.names.plural, a dot and spec.group");
            }
        }
        if (PROTECTED_GROUP.matcher(group.text()).matches()) {
            validateApproval(crd.at("metadata.annotations").get(APPROVAL));
        }
    }

    /** The names that a spec asks for, or those that the status has accepted. */
    static void validateForms(Field names) {
        names.get("plural").unlessEmpty().matches(Names.DNS_1035_LABEL);
        names.get("singular").unlessEmpty().matches(Names.DNS_1035_LABEL);
        Field kind = names.get("kind").unlessEmpty().matches(KIND);
        Field listKind = names.get("listKind");
        listKind.matches(KIND).must(!listKind.is(kind.text()), "must differ from kind");
        for (String list : List.of("shortNames", "categories")) {
            names.get(list).items().forEach(name -> name.matches(Names.DNS_1035_LABEL));
        }
    }

    /** The server maps each letter to one letter, which {@link String#toLowerCase} does not. */
    static String inLowerCase(String kind) {
        return kind.codePoints()
                .map(Character::toLowerCase)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** An update may leave it missing, or leave it malformed. */
    private static void validateApproval(Field approval) {
        String demand = "the URL of the change that approved the API, or a text that begins with \"unapproved\"";
        boolean wasMissing = !approval.isCreation() && approval.old().isEmpty();
        boolean wasMalformed = !approval.old().isEmpty() && !isApproval(approval.old());
        if (approval.isEmpty() && !wasMissing) {
            approval.report(Reason.REQUIRED, "a group of Kubernetes' own needs this annotation, with " + demand);
        } else if (!approval.isEmpty() && !wasMalformed) {
            approval.must(isApproval(approval), "must be " + demand);
        }
    }

    private static boolean isApproval(Field approval) {
        return approval.text().startsWith("unapproved")
                || (Urls.isRequestUri(approval.text())
                        && WITH_HOST.matcher(approval.text()).matches());
    }
}
