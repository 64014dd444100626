/** An embeddable Kubernetes API server. */
// jetcd declares no module name, so its name is that of its file.
@SuppressWarnings("requires-automatic")
module dev.fieldwise.server {
    requires transitive dev.fieldwise.handler;
    requires dev.fieldwise.admission;
    requires dev.fieldwise.cel;
    requires java.logging;
    requires org.eclipse.jetty.server;
    requires org.eclipse.jetty.websocket.core.server;
    requires static io.grpc;
    requires static io.netty.handler;
    requires static io.vertx.core;
    requires static jetcd.core;
    requires static org.junit.jupiter.api;

    exports dev.fieldwise.server;
    exports dev.fieldwise.server.access;
    exports dev.fieldwise.server.store;
    exports dev.fieldwise.server.testing;
    exports dev.fieldwise.server.internal.auth to
            dev.fieldwise.cli;
    exports dev.fieldwise.server.internal.harness to
            dev.fieldwise.junit;
}
