package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The order in which both formats write a map. */
final class SortedMembers {
    private SortedMembers() {}

    static List<Map.Entry<String, JsonNode>> of(JsonNode map) {
        List<Map.Entry<String, JsonNode>> members = new ArrayList<>(map.properties());
        members.sort(Map.Entry.comparingByKey());
        return members;
    }
}
