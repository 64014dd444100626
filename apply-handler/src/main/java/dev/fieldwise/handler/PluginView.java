package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.events.EventViews;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.Locale;

/** Shows plugins a kind in one version, so that no client gets past them by choosing another. */
record PluginView(KindRules rules) {

    /** A kind with no schema is taken to have the usual plural. */
    static String resourceOf(Kind kind) {
        String plural = kind.plural().isEmpty() ? kind.name().toLowerCase(Locale.ROOT) + "s" : kind.plural();
        return kind.group().isEmpty() || isOfEventsGroup(kind) ? plural : plural + "." + kind.group();
    }

    /** An object as a read returns it. */
    ObjectNode ofStored(JsonNode object) {
        return inCoreGroup(rules.stored(object, shown(), Place.root()));
    }

    /** An object on its way, which is neither cleaned nor defaulted here. */
    ObjectNode of(ObjectNode object) {
        return inCoreGroup(isInShownVersion(object) ? object : rules.converted(object, shown(), Place.root()));
    }

    /** What a plugin made of such an object, in the version of the request. */
    ObjectNode back(ObjectNode mutated, KindVersion requested, Place root) {
        if (isOfEventsGroup(rules.kind())) {
            return EventViews.inEventsGroup(mutated);
        }
        return requested.apiVersion().equals(shown().apiVersion())
                ? mutated
                : rules.decode(rules.converted(mutated, requested, root), requested, root);
    }

    boolean isInShownVersion(JsonNode object) {
        return Members.text(object, "apiVersion").equals(shown().apiVersion());
    }

    private KindVersion shown() {
        return rules.kind().preferredVersion();
    }

    private ObjectNode inCoreGroup(ObjectNode object) {
        return isOfEventsGroup(rules.kind()) ? EventViews.inCoreGroup(object) : object;
    }

    /** The two groups of Events lead to the same objects. */
    private static boolean isOfEventsGroup(Kind kind) {
        return kind.toString().equals("Event.events.k8s.io");
    }
}
