package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One file of scenarios, in the format that {@code suite.schema.json} describes.
 *
 * @param content the file as it is written
 */
public record Suite(Path file, ObjectNode content, List<Scenario> scenarios) {
    /** Copies the list. */
    public Suite {
        scenarios = List.copyOf(scenarios);
    }

    /**
     * Reads a YAML or JSON file, which may be gzipped, or all in a folder apart from CRDs. The topic of a scenario is the
     * folder that its file is in. For a file of several scenarios that lies at the top, it is the file's name.
     *
     * @throws IllegalArgumentException naming the place, if a file is not a suite
     */
    public static List<Suite> read(Path fileOrFolder) throws IOException {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(new SuiteReader(fileOrFolder, false).suite(SuiteFiles.parse(fileOrFolder)));
        }
        List<Suite> suites = new ArrayList<>();
        for (Path file : SuiteFiles.in(fileOrFolder)) {
            JsonNode content = SuiteFiles.parse(file);
            if (!content.path("kind").asText().equals("CustomResourceDefinition")) {
                suites.add(new SuiteReader(file, fileOrFolder.relativize(file).getNameCount() > 1).suite(content));
            }
        }
        return suites;
    }
}
