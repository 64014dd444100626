package dev.fieldwise.server;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives JUnit Jupiter tests a server, which is reset before each of them. A test can also take it as a parameter of the type
 * {@link ApplyServer}.
 *
 * <pre>{@code
 * @RegisterExtension
 * static final ApplyServerExtension SERVER = new ApplyServerExtension();
 * }</pre>
 *
 * <p>In a static field or in {@code @ExtendWith} it serves a whole class, whose tests must then not run in parallel. In an instance
 * field each test has a server of its own.
 */
@SuppressWarnings("exports") // The dependency is optional.
public final class ApplyServerExtension
        implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback, ParameterResolver {
    private final ApplyServerBuilder builder;
    private @Nullable Running running;

    /** The owner is the class or the test that it was started for. */
    private record Running(ApplyServer server, Path kubeconfig, String owner) {}

    /** For a server with the built-in kinds. */
    public ApplyServerExtension() {
        this(ApplyServer.builder());
    }

    /** For a server with CRDs, hooks or controllers. */
    public ApplyServerExtension(ApplyServerBuilder builder) {
        this.builder = builder.forTests();
    }

    /** Where the server listens. */
    public URI url() {
        return running().server.url();
    }

    /** A kubeconfig file with the server's certificate and token, which only this user can read. */
    public Path kubeconfig() {
        return running().kubeconfig;
    }

    /** For its faults, its record, and the assertions. */
    public ApplyServer server() {
        return running().server;
    }

    /** Waits for the controllers, as {@link ApplyServer#awaitIdle} does. */
    public void awaitIdle() {
        running().server.awaitIdle();
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        if (running == null) {
            ApplyServer server = builder.start();
            running = new Running(
                    server,
                    Files.writeString(Files.createTempFile("kubeconfig", ".yaml"), server.kubeconfig()),
                    context.getUniqueId());
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        beforeAll(context);
        running().server.reset();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        afterAll(context);
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        Running ending = running;
        if (ending != null && ending.owner.equals(context.getUniqueId())) {
            running = null;
            ending.server.close();
            Files.deleteIfExists(ending.kubeconfig);
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == ApplyServer.class;
    }

    @Override
    public ApplyServer resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return running().server;
    }

    private Running running() {
        if (running == null) {
            throw new IllegalStateException(
                    "the server runs only while JUnit runs the tests that the extension is registered for");
        }
        return running;
    }
}
