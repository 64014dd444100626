package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.internal.auth.Authentication;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.Impersonation;
import dev.fieldwise.server.internal.auth.WebSocketRequest;
import dev.fieldwise.server.internal.discovery.DiscoveryDocuments;
import dev.fieldwise.server.internal.openapi.OpenApi;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.Route;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.store.StoreException;
import dev.fieldwise.server.testing.ClientRequest;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends each request to the part of the API that its path and method name. */
public final class Router extends Handler.Abstract {
    private final Registry registry;
    private final Authentication authentication;
    private final Authorization authorization;
    private final RequestObserver observer;
    private final Protobuf protobuf;
    private final NonResourceEndpoints documents;

    /** @param healthChecks by name, beside those that every server has */
    public Router(
            Registry registry,
            Authentication authentication,
            Authorization authorization,
            Map<String, Runnable> healthChecks,
            RequestObserver observer) {
        this.registry = registry;
        this.authentication = authentication;
        this.authorization = authorization;
        this.observer = observer;
        this.protobuf = new Protobuf(registry.resources().release());
        this.documents = new NonResourceEndpoints(
                new Health(registry.store(), healthChecks),
                new DiscoveryDocuments(registry.resources()),
                new OpenApi(registry.resources()));
    }

    /** Answers what Jetty itself refuses with a {@code Status} too. */
    public boolean handleError(Request request, Response response, Callback done) {
        Responses.send(
                new ApiException(response.getStatus(), "the request is not valid HTTP for this server"),
                protobuf,
                response,
                done);
        return true;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        IntConsumer answered = status -> {};
        try {
            UserInfo user =
                    new Impersonation(authorization).userOf(authentication.senderOf(request), request.getHeaders());
            ApiRequest call = ApiRequest.of(request, user, protobuf);
            Optional<RequestPath> path = RequestPath.of(call.path());
            Attributes wanted = path.map(objects -> objects.attributes(call))
                    .orElseGet(() -> new Attributes.NonResource(
                            call.method().toLowerCase(Locale.ROOT), "/" + String.join("/", call.path())));
            ClientRequest seen = new ClientRequest(user, call.method(), wanted, call.has("dryRun"), 0);
            answered = observer.received(seen);
            authorization.require(user, wanted);
            observer.authorized(seen);
            IntConsumer status = answered;
            observer.around(
                    () -> path.ifPresentOrElse(objects -> route(call, objects, seen, status, response, done), () -> {
                        status.accept(200);
                        documents.answer(call, response, done);
                    }));
        } catch (RuntimeException | Error e) {
            if (!(e instanceof ApiException || e instanceof StoreException || e instanceof RefusedException)) {
                Responses.log(request.getMethod(), e);
            }
            ApiException failure = ApiException.of(e);
            answered.accept(failure.code());
            Responses.send(failure, protobuf, response, done);
        }
        return true;
    }

    private void route(
            ApiRequest call,
            RequestPath path,
            ClientRequest seen,
            IntConsumer status,
            Response response,
            Callback done) {
        Address at = path.addressIn(registry.resources());
        String verb = path.verb(call);
        at.resource().deprecation().ifPresent(warning -> Responses.warn(warning, response));
        if (!verb.equals("watch") || !isAllowed(call, verb, at)) {
            ResponseFormat form = Negotiation.forObjects(call, at);
            Reply reply = answer(call, verb, at);
            status.accept(reply.code());
            Responses.send(reply.afterWarnings(call.warnings()), form, response, done);
            return;
        }
        WatchResponse watch = WebSocketRequest.is(response.getRequest())
                ? new WebSocketWatch(registry, at, call, response, done)
                : new HttpWatch(registry, at, call, response, done);
        observer.watching(seen, watch.stream, watch::drop);
        status.accept(200);
        watch.open();
    }

    /** It tells the observer of what was meant to change the store. */
    private Reply answer(ApiRequest call, String verb, Address at) {
        boolean isRealWrite = !call.method().equals("GET") && !call.has("dryRun");
        ApiException refusal = null;
        try {
            if (!isAllowed(call, verb, at)) {
                throw ApiException.noSuchMethod();
            }
            return switch (verb) {
                case "get" -> Reply.ok(registry.reads().get(at, call.revision()));
                case "list" -> Reply.of(registry.reads().select(at, new ListOptions(call).forList(at)));
                case "create" -> create(at, WriteOrders.of(call, at, observer));
                case "update", "patch" -> registry.writes().write(at, WriteOrders.of(call, at, observer));
                default -> {
                    JsonNode options = DeleteRequest.bodyOf(call);
                    isRealWrite &= options.path("dryRun").isEmpty();
                    yield DeleteRequest.answer(registry, call, at, options);
                }
            };
        } catch (RuntimeException | Error e) {
            refusal = ApiException.of(e);
            throw e;
        } finally {
            if (isRealWrite) {
                observer.wrote(call.manager(), call.method(), at, refusal);
            }
        }
    }

    private Reply create(Address at, Writes.Order order) {
        StorageHooks.Post post = at.hooks().posts().get(at.subresource());
        return post == null ? registry.writes().create(at, order) : post.apply(at.through(Subresource.NONE), order);
    }

    private static boolean isAllowed(ApiRequest call, String verb, Address at) {
        boolean fitsPath = switch (verb) {
            case "get", "list", "watch" -> call.method().equals("GET");
            case "create" -> !at.isAcrossNamespaces() && (at.name().isEmpty() || at.subresource() != Subresource.NONE);
            case "deletecollection" -> !at.isAcrossNamespaces();
            default -> !at.name().isEmpty();
        };
        return fitsPath && Route.to(at.resource(), at.subresource()).verbs().contains(verb);
    }
}
