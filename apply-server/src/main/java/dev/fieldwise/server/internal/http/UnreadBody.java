package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.storage.StoredObject;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** Clears what is left of a request's body out of the way of the answer, and of the next request on the connection. */
final class UnreadBody implements Runnable {
    /** Past this it is cheaper to lose the connection. */
    private static final long MOST_BYTES = 4L * StoredObject.LARGEST;

    private final Response response;
    private final Runnable answer;
    private long discarded;

    private UnreadBody(Response response, Runnable answer) {
        this.response = response;
        this.answer = answer;
    }

    /** A client that is still sending would see the connection break, and not the answer. No thread waits for it. */
    static void discard(Response response, Runnable answer) {
        Request request = response.getRequest();
        UnreadBody body = new UnreadBody(response, answer);
        boolean awaitsPermission =
                request.getHeaders().contains(HttpHeader.EXPECT) && Request.getContentBytesRead(request) <= 0;
        if (awaitsPermission || request.getLength() > MOST_BYTES) {
            body.finish();
        } else {
            body.run();
        }
    }

    @Override
    public void run() {
        Request request = response.getRequest();
        for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
            discarded += chunk.remaining();
            chunk.release();
            if (chunk.isLast() || Content.Chunk.isFailure(chunk) || discarded > MOST_BYTES) {
                finish();
                return;
            }
        }
        request.demand(this);
    }

    private void finish() {
        if (!response.getRequest().consumeAvailable()) {
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
        }
        answer.run();
    }
}
