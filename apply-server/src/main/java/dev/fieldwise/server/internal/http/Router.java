package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.server.internal.api.Address;
import dev.fieldwise.server.internal.api.Api;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.api.Deprecation;
import dev.fieldwise.server.internal.api.Reply;
import dev.fieldwise.server.internal.api.Route;
import dev.fieldwise.server.internal.auth.AccessException;
import dev.fieldwise.server.internal.auth.Attributes;
import dev.fieldwise.server.internal.auth.User;
import dev.fieldwise.server.store.StoreException;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends each request to the part of the API that its path and method name. */
public final class Router extends Handler.Abstract {
    private static final Map<String, String> VERBS =
            Map.of("GET", "get", "POST", "create", "PUT", "update", "PATCH", "patch");

    private final Api api;
    private final Witness witness;
    private final Documents documents;

    public Router(Api api, Witness witness) {
        this.api = api;
        this.witness = witness;
        this.documents = new Documents(api);
    }

    /** Answers what Jetty itself refuses with a {@code Status} too. */
    public static boolean handleError(Request request, Response response, Callback done) {
        Responses.send(
                new ApiException(response.getStatus(), "the request is not valid HTTP for this server"),
                response,
                done);
        return true;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        try {
            User user = api.authenticator().userOf(request);
            Call call = new Call(request, user, witness);
            Attributes wanted = RequestAttributes.of(call);
            api.authorizer().require(user, wanted);
            witness.asked(wanted);
            witness.attend(() -> route(call, request, response, done));
        } catch (ApiException e) {
            Responses.send(e, response, done);
        } catch (AccessException e) {
            Responses.send(ApiException.of(e), response, done);
        } catch (StoreException e) {
            Responses.send(ApiException.of(e), response, done);
        } catch (RefusedException e) {
            Responses.send(new ApiException(e.code(), String.valueOf(e.getMessage())), response, done);
        } catch (RuntimeException | Error e) {
            Responses.log(request.getMethod(), e);
            Responses.send(
                    new ApiException(500, "an internal error: " + e.getClass().getName()).because("InternalError"),
                    response,
                    done);
        }
        return true;
    }

    private void route(Call call, Request request, Response response, Callback done) {
        List<String> path = call.path();
        int start = path.indexOf("api") == 0 ? 2 : path.indexOf("apis") == 0 ? 3 : path.size();
        if (path.size() <= start) {
            documents.answer(call, response, done);
            return;
        }
        ObjectPath route = ObjectPath.of(
                api.resources(), String.join("/", path.subList(1, start)), path.subList(start, path.size()));
        Address at = route.at();
        Deprecation.of(at.resource()).ifPresent(warning -> Responses.warn(warning, response));
        boolean isWatch =
                route.isWatch() || (at.name().isEmpty() && at.resource().isStored() && call.flag("watch"));
        if (call.method().equals("GET") && isWatch) {
            WatchResponse.start(api, at, call, request, response, done);
            return;
        }
        Form form = Negotiation.forObjects(call, at);
        Responses.send(answerAndTell(call, route).afterWarnings(call.warnings()), form, response, done);
    }

    private Reply answerAndTell(Call call, ObjectPath route) {
        JsonNode refusal = MissingNode.getInstance();
        try {
            return answer(call, route);
        } catch (ApiException e) {
            refusal = e.status();
            throw e;
        } finally {
            if (call.isRealWrite()) {
                Address at = route.at();

                witness.wrote(
                        call.manager(), call.method(), at, at.subresource().wireName(), refusal);
            }
        }
    }

    private Reply answer(Call call, ObjectPath route) {
        Address at = route.at();
        if (at.subresource() != Subresource.NONE) {
            return onSubresource(call, at);
        }
        if (at.resource().isStored() && !route.isWatch()) {
            return at.name().isEmpty() ? onCollection(call, at) : onObject(call, at);
        }
        if (route.isWatch() || !call.method().equals("POST")) {
            throw ApiException.noSuchMethod();
        }
        return api.submissions().post(at, call.order(at));
    }

    private Reply onSubresource(Call call, Address at) {
        Route route = Route.to(at.resource(), at.subresource());
        String verb = VERBS.getOrDefault(call.method(), "");
        if (!route.verbs().contains(verb)) {
            throw ApiException.noSuchMethod();
        }
        return verb.equals("create")
                ? api.submissions().postThrough(at, call.order(route.apiVersion(), route.kind()))
                : onObject(call, at);
    }

    private Reply onCollection(Call call, Address at) {
        if (call.method().equals("GET")) {
            return api.reads().list(at, call.query(at));
        }
        boolean isAcrossNamespaces =
                at.resource().kind().namespaced() && at.namespace().isEmpty();
        if (call.method().equals("POST") && !isAcrossNamespaces) {
            return api.writes().create(at, call.order(at));
        }
        if (call.method().equals("DELETE") && !isAcrossNamespaces && !at.isOf("Namespace")) {
            return new DeleteCall(call, at).answer(api);
        }
        throw ApiException.noSuchMethod();
    }

    private Reply onObject(Call call, Address at) {
        if (call.method().equals("DELETE")) {
            return new DeleteCall(call, at).answer(api);
        }
        return switch (call.method()) {
            case "GET" -> Reply.ok(api.reads().get(at, call.revision()));
            case "PUT", "PATCH" -> api.writes().write(at, call.order(at));
            default -> throw ApiException.noSuchMethod();
        };
    }
}
