package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.internal.merge.DocumentCheck;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is wrong with a document. Edits that are each fine can add up to such a fault, as when both add a port of one name. */
record Faults(KnownKinds kinds) implements DocumentCheck {
    /** {@code $$} escapes a dollar. */
    private static final Pattern REFERENCE = Pattern.compile("\\$\\$|\\$\\(([\\w.-]+)\\)");

    private static final Pattern COMMAND_LINE = Pattern.compile("(?i).*(args|arguments|command)");
    private static final Pattern BARE_FLAG = Pattern.compile("--?\\p{Alpha}[\\w.-]*");
    private static final Pattern CONFIG_FILE = Pattern.compile("(?i).*\\.(yaml|yml|json)");

    @Override
    public List<String> faultsOf(JsonNode document, Stream<JsonNode> sides) {
        if (ObjectList.isList(document)) {
            return JsonNodes.values(document.path("items"))
                    .flatMap(item -> faultsOf(item, Stream.empty()).stream())
                    .toList();
        }
        List<String> faults = new ArrayList<>(invalidities(CrdRules.withoutIfSettled(document, sides)));
        walk(document, faults);
        return faults;
    }

    private List<String> invalidities(JsonNode document) {
        Target target = Target.of(document);
        try {
            return kinds.handlerFor(target).validate(document).stream()
                    .map(problem -> "an invalid " + target.kind() + ": " + problem)
                    .toList();
        } catch (RefusedException notAnObject) {
            return List.of();
        }
    }

    private static void walk(JsonNode value, List<String> faults) {
        if (value.has("env") || value.has("image")) {
            references(value, faults);
        }
        JsonNodes.forEachEntry(value, (name, member) -> {
            if (member.isArray() && COMMAND_LINE.matcher(name).matches()) {
                flagValues(member, faults);
            }
            if (member.isTextual() && isConfigFile(name, member.textValue()) && !isSound(member.textValue())) {
                faults.add("text in " + name + " that is not sound YAML or JSON");
            }
        });
        value.forEach(child -> walk(child, faults));
    }

    /** The kubelet expands only the variables above, and leaves any other reference as it stands. */
    private static void references(JsonNode container, List<String> faults) {
        Set<String> defined = new HashSet<>();
        BiConsumer<String, JsonNode> check = (user, text) -> REFERENCE
                .matcher(text.asText())
                .results()
                .map(reference -> reference.group(1))
                .filter(name -> name != null && !defined.contains(name))
                .forEach(name -> faults.add("$(" + name + ") in " + user + ", with no " + name + " before it"));
        for (JsonNode variable : container.path("env")) {
            check.accept(variable.path("name").asText(), variable.path("value"));
            defined.add(variable.path("name").asText());
        }
        for (String words : List.of("command", "args")) {
            container.path(words).forEach(word -> check.accept(words, word));
        }
    }

    /** A flag and its value are one setting. Only a pair that neither side has counts, as with every fault. */
    private static void flagValues(JsonNode words, List<String> faults) {
        for (int index = 1; index < words.size(); index++) {
            String flag = words.get(index - 1).asText();
            String next = words.get(index).asText();
            if (BARE_FLAG.matcher(flag).matches() && !next.startsWith("-") && !next.contains("\n")) {
                faults.add(flag + " followed by " + next);
            }
        }
    }

    private static boolean isConfigFile(String name, String text) {
        return text.contains("\n")
                && (CONFIG_FILE.matcher(name).matches() || text.stripLeading().startsWith("{"));
    }

    private static boolean isSound(String text) {
        List<String> repeatedKeys = new ArrayList<>();
        try {
            new ManifestReader(repeatedKeys::add).values("", text);
            return repeatedKeys.isEmpty();
        } catch (ManifestException unreadable) {
            return false;
        }
    }
}
