package dev.fieldwise.handler.internal.protocol;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers the requests of the line protocol. Whatever goes wrong, a request gets an answer. */
public final class LineProtocol {
    /** In bytes, for a request and for an answer. */
    public static final int LONGEST_LINE = 16 << 20;

    private static final int REMEMBERED_SETUPS = 64;
    private static final int INVALID = 422;

    private final Schemas schemas;
    private final Consumer<ApplyHandlerBuilder> settings;
    private final boolean tellsAll;
    private final Map<LineRequest.Setup, ApplyHandler> handlers = new HashMap<>();

    public LineProtocol(Schemas schemas) {
        this(schemas, builder -> {}, false);
    }

    public LineProtocol(Schemas schemas, Consumer<ApplyHandlerBuilder> settings, boolean tellsAll) {
        this.schemas = schemas;
        this.settings = settings;
        this.tellsAll = tellsAll;
        // Bad settings fail here, and not in every answer.
        handler(new LineRequest.Setup(null, "", Map.of()));
    }

    public ObjectNode answer(byte[] line) {
        if (line.length > LONGEST_LINE) {
            return error(413, "the request is longer than " + (LONGEST_LINE >> 20) + " MiB");
        }
        try {
            return answer(new LineRequest(JsonText.parse(line)));
        } catch (RefusedException e) {
            return refusal(e);
        } catch (IllegalArgumentException e) {
            return error(400, e.getMessage());

        } catch (RuntimeException e) {
            return error(500, "a bug in fieldwise: " + e.getClass().getName());
        }
    }

    private ObjectNode answer(LineRequest request) {
        WriteResult result = handler(request.setup())
                .withClock(request.clock())
                .withCluster(request.cluster())
                .write(request.live(), request.write());
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        if (result instanceof WriteResult.Written written) {
            answer.set("object", written.dryRun() ? written.response() : written.object());
            if (!written.dryRun()) {
                answer.put("changed", written.changed());
            }
            if (tellsAll) {
                written.warnings().forEach(answer.putArray("warnings")::add);
            } else {
                written.diagnostics().stream()
                        .filter(Diagnostic::isServerWarning)
                        .forEach(warning -> answer.withArrayProperty("warnings").add(warning.toString()));
            }
            if (written.intent() != null) {
                ArrayNode yielded = answer.<ObjectNode>set(
                                "intent", written.intent().config())
                        .putArray("yielded");
                written.intent().yielded().forEach(path -> yielded.add(path.toString()));
            }
        } else if (result instanceof WriteResult.Conflicted conflicted) {
            ArrayNode causes = answer.put("message", conflicted.wireMessage()).putArray("conflicts");
            conflicted
                    .conflicts()
                    .forEach(conflict -> causes.addObject()
                            .put("field", conflict.wireField())
                            .put("message", conflict.wireMessage()));
        }
        return answer;
    }

    ApplyHandler handler(LineRequest.Setup setup) {
        if (handlers.size() > REMEMBERED_SETUPS) {
            handlers.clear();
        }
        return handlers.computeIfAbsent(setup, this::stockHandler);
    }

    /** The protocol stands for a fresh cluster, so nothing about it is unknown. */
    private ApplyHandler stockHandler(LineRequest.Setup setup) {
        Schemas release = setup.kubernetesVersion().isEmpty()
                ? schemas
                : schemas.withKubernetesRelease(setup.kubernetesVersion());
        Schemas kinds = setup.crd() == null ? release : release.with(setup.crd());
        ApplyHandlerBuilder builder = ApplyHandler.builder(kinds)
                .ipv4Only()
                .serviceRange(ClusterFacts.STOCK_SERVICE_RANGE)
                .cluster(StockCluster.UNSPECIFIED);
        settings.accept(builder);
        setup.featureGates().forEach(builder::featureGate);
        return builder.build();
    }

    private static ObjectNode refusal(RefusedException refused) {
        ObjectNode answer = error(refused.code(), refused.getMessage());
        if (refused.code() == INVALID) {
            ArrayNode causes = answer.withObjectProperty("error").putArray("causes");
            refused.causes()
                    .forEach(cause ->
                            causes.addObject().put("field", cause.field()).put("reason", cause.reason()));
        }
        return answer;
    }

    public static ObjectNode error(int code, @Nullable String message) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        answer.putObject("error").put("code", code).put("message", message);
        return answer;
    }
}
