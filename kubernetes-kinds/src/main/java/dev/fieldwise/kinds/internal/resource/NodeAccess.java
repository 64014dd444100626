package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.kinds.internal.common.NodeSelectors;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Union;
import java.util.List;

/** The rules for which nodes can reach the devices of a ResourceSlice. Either the slice says, or each device does. */
final class NodeAccess {
    private static final String[] OF_DEVICE = {"nodeName", "nodeSelector", "allNodes"};

    private NodeAccess() {}

    static void validate(Field spec) {
        validateChoice(spec, "nodeName", "nodeSelector", "allNodes", "perDeviceNodeSelection");
        Field terms = spec.at("nodeSelector.nodeSelectorTerms");
        terms.must(terms.size() == 1, "must have exactly one term");
        for (Field item : spec.get("devices").items()) {
            Field device = BetaVersions.details(item);
            List<Field> chosen = device.union(OF_DEVICE).chosen();
            if (spec.get("perDeviceNodeSelection").isTrue()) {
                validateChoice(device, OF_DEVICE);
            } else if (!chosen.isEmpty()) {
                device.invalid(
                        "may have " + chosen.get(0).name() + " only when perDeviceNodeSelection is true",
                        chosen.get(0));
            }
        }
    }

    private static void validateChoice(Field record, String... alternatives) {
        Union choice = record.union(alternatives).atLeastOne();
        List<Field> blank = choice.chosen().stream().filter(Field::isEmpty).toList();
        if (blank.isEmpty()) {
            choice.atMostOne(record.as(Reason.INVALID));
        }
        blank.forEach(field -> field.invalid("must be left out, and not empty or false"));
        record.get("nodeName").unlessEmpty().matches(Names.DNS_SUBDOMAIN);
        NodeSelectors.validate(record.get("nodeSelector"));
    }
}
