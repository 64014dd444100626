package dev.fieldwise.manifests.internal.admission;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** A node port belongs to one Service in the whole cluster, whatever the protocol. */
final class NodePorts {
    static final ObjectId SERVICES = new ObjectId("", "Service", "", "");

    private final Map<Integer, ObjectId> holders = new HashMap<>();
    private final Map<ObjectId, JsonNode> asking = new LinkedHashMap<>();

    /** Takes a stored Service. */
    void hold(ObjectId id, JsonNode service) {
        portsOf(service).keySet().forEach(port -> holders.put(port, id));
    }

    /** Takes a Service as it will be, which gives up the ports that it lacks. */
    void ask(ObjectId id, JsonNode service) {
        asking.put(id, service);
    }

    void findClashes(Catalog catalog, BiConsumer<ObjectId, Diagnostic> clash) {
        holders.entrySet().removeIf(held -> {
            JsonNode next = asking.get(held.getValue());
            return next != null && !portsOf(next).containsKey(held.getKey());
        });
        asking.forEach((id, service) -> portsOf(service).forEach((port, place) -> {
            ObjectId holder = holders.putIfAbsent(port, id);
            if (holder != null && !holder.equals(id)) {
                FieldPath path = catalog.topologyOf(Target.of(service)).pathOf(service, JsonPointer.compile(place));
                String message = holder + " has the node port " + port + " too, and a cluster refuses the second";
                clash.accept(id, Diagnostic.of(Code.NODE_PORT_TAKEN, path, message));
            }
        }));
    }

    private static Map<Integer, String> portsOf(JsonNode service) {
        Map<Integer, String> places = new LinkedHashMap<>();
        JsonNode ports = service.path("spec").path("ports");
        for (int index = 0; index < ports.size(); index++) {
            places.putIfAbsent(ports.path(index).path("nodePort").asInt(), "/spec/ports/" + index + "/nodePort");
        }
        places.putIfAbsent(service.path("spec").path("healthCheckNodePort").asInt(), "/spec/healthCheckNodePort");
        places.remove(0);
        return places;
    }
}
