package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.table.Ages;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What {@code kubectl get} shows of a Pod. */
final class PodColumns {
    private PodColumns() {}

    static List<Column> all() {
        return List.of(
                Column.NAME,
                Column.of("Ready", pod -> new Progress(pod).ready()),
                Column.of("Status", pod -> new Progress(pod).status()),
                Column.of("Restarts", pod -> new Progress(pod).restarts()),
                Column.AGE,
                Column.text("IP", "status.podIPs.0.ip", Column.NONE).wide(),
                Column.text("Node", "spec.nodeName", Column.NONE).wide(),
                Column.text("Nominated Node", "status.nominatedNodeName", Column.NONE)
                        .wide(),
                Column.of("Readiness Gates", PodColumns::readinessGates).wide());
    }

    private static String readinessGates(Row pod) {
        List<String> gates = pod.each("spec.readinessGates", gate -> gate.text("conditionType"));
        return gates.isEmpty() ? Column.NONE : gates.stream().filter(pod::holds).count() + "/" + gates.size();
    }

    /** How far the containers have come. Those after the first unfinished init container do not count yet. */
    private static final class Progress {
        private final Row pod;
        private final List<Row> inits;
        private final int finished;
        private final boolean isInitialized;
        private final List<Row> containers;

        Progress(Row pod) {
            this.pod = pod;
            List<Row> all = pod.items("status.initContainerStatuses");
            finished = (int) all.stream().takeWhile(this::isFinished).count();
            inits = all.subList(0, Math.min(finished + 1, all.size()));
            isInitialized = finished == all.size() || pod.holds("Initialized");
            containers = isInitialized ? pod.items("status.containerStatuses") : List.of();
        }

        String ready() {
            long sidecars = inits.stream()
                    .limit(finished)
                    .filter(init -> !hasSucceeded(init) && init.flag("ready"))
                    .count();
            return (sidecars + running()) + "/"
                    + (pod.size("spec.containers")
                            + pod.items("spec.initContainers").stream()
                                    .filter(this::isSidecar)
                                    .count());
        }

        String status() {
            if (pod.isTerminating() && pod.text("status.reason").equals("NodeLost")) {
                return "Unknown";
            }
            if (pod.isTerminating() && !pod.text("status.phase").matches("Succeeded|Failed")) {
                return "Terminating";
            }
            String reason = containers.stream()
                    .map(Progress::reasonOf)
                    .filter(each -> !each.isEmpty())
                    .findFirst()
                    .orElseGet(this::reasonOfPod);
            if (!isInitialized || !reason.equals("Completed")) {
                return reason;
            }
            return running() == 0 ? reason : pod.holds("Ready") ? "Running" : "NotReady";
        }

        String restarts() {
            List<Row> counted = Stream.concat(
                            inits.stream().filter(init -> !isInitialized || isSidecar(init)), containers.stream())
                    .toList();
            long count = counted.stream()
                    .mapToLong(each -> each.number("restartCount"))
                    .sum();
            return count
                    + counted.stream()
                            .flatMap(each -> each.time("lastState.terminated.finishedAt").stream())
                            .max(Comparator.naturalOrder())
                            .filter(unused -> count != 0)
                            .map(last -> " (" + Ages.between(last, pod.now()) + " ago)")
                            .orElse("");
        }

        private String reasonOfPod() {
            if (finished < inits.size()) {
                String reason = reasonOf(inits.get(finished));
                boolean isUnderWay = reason.isEmpty()
                        || inits.get(finished).text("state.waiting.reason").equals("PodInitializing");
                return "Init:" + (isUnderWay ? finished + "/" + pod.size("spec.initContainers") : reason);
            }
            return pod.condition("PodScheduled").text("reason").equals("SchedulingGated")
                    ? "SchedulingGated"
                    : pod.text("status.reason", pod.text("status.phase"));
        }

        private long running() {
            return containers.stream()
                    .filter(each -> each.flag("ready") && each.has("state.running"))
                    .count();
        }

        private boolean isFinished(Row init) {
            return hasSucceeded(init) || (isSidecar(init) && init.flag("started"));
        }

        private boolean isSidecar(Row init) {
            return pod.find("spec.initContainers", "name", init.text("name"))
                    .text("restartPolicy")
                    .equals("Always");
        }

        private static boolean hasSucceeded(Row container) {
            return container.has("state.terminated") && container.number("state.terminated.exitCode") == 0;
        }

        private static String reasonOf(Row container) {
            Row end = container.get("state.terminated");
            String exit =
                    end.number("signal") != 0 ? "Signal:" + end.number("signal") : "ExitCode:" + end.number("exitCode");
            return end.isSet() ? end.text("reason", exit) : container.text("state.waiting.reason");
        }
    }
}
