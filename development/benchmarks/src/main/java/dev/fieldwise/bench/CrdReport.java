package dev.fieldwise.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Times the commands on a real CRD, beside the same on small files. */
final class CrdReport {
    private static final int ROUNDS = 9;

    private CrdReport() {}

    static Table run(Path crd, Path object) throws Exception {
        String text = Files.readString(crd);
        Script.write("crd.yaml", text);
        Script.write("object.yaml", Files.readString(object));
        Script.write("plain.yaml", Script.deployments(1, "web:1"));
        Script custom = Script.of(0, "0 findings", "fieldwise validate object.yaml --schema crd.yaml");
        Script plain = Script.of(0, "0 findings", "fieldwise validate plain.yaml");
        Script large = merge("large", text, "description: ", "title: ours", "title: theirs");
        Script ruled = merge("ruled", text, "x-kubernetes-validations:", "nullable: true", "nullable: false");
        Script small = merge("small", Script.deployments(1, "web:1"), " name: ", "title: ours", "title: theirs");
        Script lint = Script.of(0, "", "fieldwise lint crd.yaml");
        Script explain = Script.of(0, "replicas", "fieldwise explain deployment.spec");
        Script.run(ROUNDS, custom, plain, large, ruled, small, lint, explain);

        Table table = new Table();
        table.atMost("`validate` with the CRD's rules, beside a plain file", custom.time(), plain.time(), 2.5);
        table.atMost("`merge` of the CRD with two distant edits, beside a small file", large.time(), small.time(), 2);
        table.atMost("the same where both edits bear on its rules", ruled.time(), small.time(), 2);
        table.row("`lint` of the CRD", lint.time());
        table.row("`explain`", explain.time());
        return table;
    }

    /** One side adds a member above the first such key, and the other above the last. */
    private static Script merge(String name, String base, String key, String ours, String theirs) throws IOException {
        List<MatchResult> places = Pattern.compile("(?m)^ +(?=" + key.strip() + "\\s)")
                .matcher(base)
                .results()
                .toList();
        BiFunction<MatchResult, String, String> edit =
                (at, member) -> base.substring(0, at.end()) + member + "\n" + base.substring(at.start());
        Script.write(name + "0.yaml", base);
        Script.write(name + "1.yaml", edit.apply(places.get(0), ours));
        Script.write(name + "2.yaml", edit.apply(places.get(places.size() - 1), theirs));
        return Script.of(0, theirs, "fieldwise merge @0.yaml @1.yaml @2.yaml".replace("@", name));
    }
}
