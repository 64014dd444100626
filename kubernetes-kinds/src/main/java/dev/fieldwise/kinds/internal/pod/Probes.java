package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The validation of a container's probes and lifecycle hooks. */
final class Probes {
    private static final Format HEADER_NAME =
            Format.pattern(Integer.MAX_VALUE, "letters, digits and '-'", "[-A-Za-z0-9]+");
    private static final List<String> COUNTS =
            List.of("initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold");

    private Probes() {}

    static void validate(Field container, PodContext pod) {
        for (String name : List.of("livenessProbe", "startupProbe")) {
            container.get(name).ifSet(probe -> {
                validateProbe(probe);
                Field threshold = probe.get("successThreshold");
                threshold.must(threshold.number() == 1, "must be 1");
                probe.get("terminationGracePeriodSeconds").positive();
            });
        }
        container.get("readinessProbe").ifSet(probe -> {
            validateProbe(probe);
            probe.get("successThreshold").atLeast(0);
            probe.get("terminationGracePeriodSeconds").as(Reason.INVALID).forbidden("in a readiness probe");
        });
        container.get("lifecycle").ifSet(lifecycle -> {
            lifecycle.get("postStart").ifSet(hook -> validateHook(hook, pod));
            lifecycle.get("preStop").ifSet(hook -> validateHook(hook, pod));
            lifecycle.get("stopSignal").ifSet(signal -> validateStopSignal(signal, pod));
        });
    }

    private static void validateProbe(Field probe) {
        handlerOf(probe, "grpc").ifPresent(handler -> handler.get("port").between(1, ContainerPorts.HIGHEST));
        COUNTS.forEach(count -> probe.get(count).atLeast(0));
    }

    private static void validateHook(Field hook, PodContext pod) {
        long grace = pod.spec().get("terminationGracePeriodSeconds").number();
        handlerOf(hook, "sleep").ifPresent(sleep -> {
            Field seconds = sleep.get("seconds").causeAt(sleep);
            int least = maySleepNoTime(pod) ? 0 : 1;
            seconds.must(
                    seconds.number() >= least && seconds.number() <= grace,
                    "must be from " + least + " to the pod's terminationGracePeriodSeconds");
        });
    }

    private static boolean maySleepNoTime(PodContext pod) {
        return pod.spec().isOn(FeatureGate.POD_LIFECYCLE_SLEEP_ACTION_ALLOW_ZERO)
                || Stream.of(PodPaths.ofAction("sleep.seconds"))
                        .anyMatch(path -> pod.had(path, seconds -> seconds.asLong() == 0));
    }

    /** Checks the handlers that probes and hooks share, and gives the one that they do not, if that is the one in use. */
    private static Optional<Field> handlerOf(Field holder, String own) {
        List<Field> chosen =
                holder.union("exec", "httpGet", "tcpSocket", own).exactlyOne().chosen();
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        Field handler = chosen.get(0);
        switch (handler.name()) {
            case "exec" -> handler.get("command").required();
            case "tcpSocket" -> validatePort(handler.get("port"));
            case "httpGet" -> {
                validatePort(handler.get("port"));
                handler.get("scheme").supported();
                handler.get("protocol").ifSet(protocol -> validateProtocol(protocol, handler));
                Field headers = handler.get("httpHeaders");
                headers.items()
                        .forEach(header -> header.get("name").causeAt(headers).matches(HEADER_NAME));
            }
            default -> {
                return Optional.of(handler);
            }
        }
        return Optional.empty();
    }

    private static void validateProtocol(Field protocol, Field request) {
        protocol.oneOf("HTTP1", "HTTP2")
                .must(
                        !protocol.is("HTTP2")
                                || (request.get("scheme").is("HTTP")
                                        && request.get("host").isEmpty()),
                        "may be HTTP2 only with the scheme HTTP and no host");
    }

    private static void validatePort(Field port) {
        ContainerPorts.validateNameOrNumber(
                port.isText() ? port : port.as(Reason.INVALID).required());
    }

    private static void validateStopSignal(Field signal, PodContext pod) {
        Field os = pod.spec().get("os");
        if (!os.isSet()) {
            signal.forbidden("unless spec.os.name is");
        } else if (os.get("name").is("windows")) {
            signal.oneOf("SIGKILL", "SIGTERM");
        } else if (os.get("name").is("linux")) {
            signal.supported();
        }
    }
}
