package dev.fieldwise.server.internal.http;

import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.auth.WebSocketRequest;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.watch.WatchStream;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends the events of a watch, in the body of an answer or over a WebSocket. */
abstract sealed class WatchResponse extends StreamedResponse implements WatchStream.Reader
        permits HttpWatch, WebSocketWatch {
    final ResponseFormat form;
    final WatchStream stream;
    private final Options options;
    private final WatchTimer timer;

    /** What a request for a watch says. */
    record Options(
            Registry registry,
            Address collection,
            Selector selector,
            ResponseFormat form,
            WatchStream.Start start,
            long timeoutSeconds) {}

    WatchResponse(Options options, Request request) {
        super(request);
        this.options = options;
        this.form = options.form;
        this.stream = new WatchStream(options.registry, options.collection, options.selector, this);
        this.timer = new WatchTimer(request.getComponents().getScheduler(), stream);
    }

    static void start(Registry registry, Address collection, ApiRequest call, Response response, Callback done) {
        ResponseFormat form = Negotiation.forObjects(call, collection);
        if (form.encoding() == Encoding.YAML) {
            throw new ApiException(406, "a watch is not served in YAML");
        }
        long seconds = call.number("timeoutSeconds");
        WatchStream.Start start = new ListOptions(call).forWatch();
        Options options = new Options(registry, collection, call.selector(collection), form, start, seconds);
        if (WebSocketRequest.is(response.getRequest())) {
            new WebSocketWatch(options, response.getRequest()).upgrade(response.getRequest(), response, done);
        } else {
            new HttpWatch(options, response, done).open();
        }
    }

    /** It comes before the headers are sent, so a client that has those misses no later write. */
    final void subscribe() {
        stream.start(options.start);
        timer.start(options.timeoutSeconds);
    }

    final void unsubscribe() {
        stream.close();
        timer.cancel();
    }

    @Override
    final boolean isOver() {
        return stream.isOver();
    }
}
