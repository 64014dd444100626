package dev.fieldwise.server.internal.http;

import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Reads;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.watch.WatchStream;
import dev.fieldwise.server.store.Store;
import java.util.ArrayList;
import java.util.List;

/** The query of a list or a watch. Its methods throw an {@link ApiException} for options that do not go together. */
record ListOptions(ApiRequest call, String version, String match, String continuation, List<Cause> faults) {
    private static final String MATCH = "resourceVersionMatch";
    private static final String INITIAL_EVENTS = "sendInitialEvents";
    private static final String NOT_OLDER = "NotOlderThan";
    private static final String EXACT = "Exact";

    ListOptions(ApiRequest call) {
        this(call, call.text("resourceVersion"), call.text(MATCH), call.text("continue"), new ArrayList<>());
    }

    Reads.Query forList(Address collection) {
        Selector selector = call.selector(collection);
        long limit = Math.max(0, call.number("limit"));
        call.number("timeoutSeconds");
        forbidIf(!match.isEmpty() && version.isEmpty(), MATCH, "needs a resourceVersion");
        forbidIf(!match.isEmpty() && !continuation.isEmpty(), MATCH, "does not go with continue");
        forbidIf(match.equals(EXACT) && version.equals("0"), MATCH, "Exact needs a resourceVersion other than 0");
        forbidIf(call.has(INITIAL_EVENTS), INITIAL_EVENTS, "is only for a watch");
        refuseFaults(List.of(EXACT, NOT_OLDER));
        long revision = call.revision();
        if (!continuation.isEmpty() && revision != Store.NONE) {
            throw new ApiException(400, "a resourceVersion does not go with continue");
        }
        // A cluster answers version 0 from its cache, all at once.
        boolean isWhole = version.equals("0") && continuation.isEmpty();
        return new Reads.Query(
                selector,
                isWhole ? 0 : limit,
                continuation,
                revision,
                match.isEmpty() ? limit > 0 : match.equals(EXACT));
    }

    /** A watch that says nothing of where to start opens with the objects that there are. */
    WatchStream.Start forWatch() {
        call.number("limit");
        boolean saysNothing = match.isEmpty() && !call.has(INITIAL_EVENTS) && call.revision() == Store.NONE;
        forbidIf(
                call.has(INITIAL_EVENTS) && !match.equals(NOT_OLDER),
                MATCH,
                "must be NotOlderThan with " + INITIAL_EVENTS);
        forbidIf(!call.has(INITIAL_EVENTS) && !match.isEmpty(), MATCH, "needs " + INITIAL_EVENTS + " in a watch");
        forbidIf((saysNothing || !match.isEmpty()) && !continuation.isEmpty(), MATCH, "does not go with continue");
        refuseFaults(List.of(NOT_OLDER));
        return new WatchStream.Start(
                call.revision(), saysNothing || call.flag(INITIAL_EVENTS), call.flag("allowWatchBookmarks"));
    }

    private void forbidIf(boolean holds, String option, String message) {
        if (holds) {
            faults.add(new Cause("FieldValueForbidden", option, message));
        }
    }

    private void refuseFaults(List<String> matches) {
        if (!match.isEmpty() && !matches.contains(match)) {
            faults.add(new Cause("FieldValueNotSupported", MATCH, "must be " + String.join(" or ", matches)));
        }
        if (!faults.isEmpty()) {
            throw ApiException.invalid("meta.k8s.io", "ListOptions", "", faults);
        }
    }
}
