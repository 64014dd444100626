package dev.fieldwise.server.testing;

import dev.fieldwise.server.access.Attributes;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;

/** Picks requests, for a fault or an assertion: {@code Requests.to("patch", "configmaps").by(account.username())}. */
public final class Requests implements Predicate<ClientRequest> {
    private final Predicate<ClientRequest> test;

    private Requests(Predicate<ClientRequest> test) {
        this.test = test;
    }

    /**
     * Those of a verb for a resource, as a role spells both. {@code *} stands for any.
     *
     * @param resource such as {@code configmaps}, {@code deployments.apps} or {@code greetings/status}
     */
    public static Requests to(String verb, String resource) {
        return new Requests(any -> true)
                .where(on -> List.of("*", on.verb()).contains(verb)
                        && List.of(
                                        "*",
                                        on.withSubresource(),
                                        on.withSubresource()
                                                .replaceFirst("[^/]*", "$0." + Matcher.quoteReplacement(on.group())))
                                .contains(resource));
    }

    /** Only those of this user. */
    public Requests by(String username) {
        return new Requests(test.and(request -> request.user().username().equals(username)));
    }

    /** Only those in this namespace. */
    public Requests in(String namespace) {
        return where(on -> on.namespace().equals(namespace));
    }

    /** Only those whose URL has this name, which that of a POST never has. */
    public Requests named(String name) {
        return where(on -> on.name().equals(name));
    }

    @Override
    public boolean test(ClientRequest request) {
        return test.test(request);
    }

    private Requests where(Predicate<Attributes.Resource> more) {
        return new Requests(
                test.and(request -> request.attributes() instanceof Attributes.Resource on && more.test(on)));
    }
}
