package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MergeCommandTest {
    private static final Path CASES = Path.of("src/test/resources/merges");
    private static final Path BASE = CASES.resolve("base.yaml");

    @TempDir
    Path temp;

    static List<Path> cases() throws IOException {
        try (Stream<Path> entries = Files.list(CASES)) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheMergedFileOrAConflictHoweverTheFilesAreSaved(Path folder) throws IOException {
        List<UnaryOperator<String>> savings = List.of(
                text -> text,
                text -> text.replace("\n", "\r\n"),
                text -> "\uFEFF" + text,
                String::stripTrailing,
                text -> text + "---\n# nothing but a comment: größer 😀\n");
        for (UnaryOperator<String> saved : savings) {
            Folder files = new Folder(temp.resolve("a folder"));
            Run run = Run.of(
                    "merge",
                    files.file("the base.yml", saved.apply(Files.readString(BASE))),
                    files.file("ours", saved.apply(Files.readString(folder.resolve("ours.yaml")))),
                    files.file("theirs", saved.apply(Files.readString(folder.resolve("theirs.yaml")))));

            if (Files.exists(folder.resolve("merged.yaml"))) {
                assertThat(run).isEqualTo(new Run(0, saved.apply(Files.readString(folder.resolve("merged.yaml"))), ""));
            } else {
                assertThat(run.exitCode()).isEqualTo(3);
                assertThat(run.out()).containsPattern("(?m)^<<<<<<< ours\\R.*\\R=======\\R.*\\R>>>>>>> theirs$");
                assertThat(run.err())
                        .startsWith("conflict: Deployment web: .spec.template.spec.containers[name=\"app\"].");
            }
        }
    }

    @Test
    void mergesTheItemsOfAListAsObjects() {
        String list = """
                {"kind": "List", "items": [
                  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a"}, "spec": {"ports": [%s]}}
                ]}
                """;

        String ours = "{\"name\": \"a\", \"port\": 1}";
        String theirs = "{\"name\": \"b\", \"port\": 2}";

        Run run = merge(list.formatted(""), list.formatted(ours), list.formatted(theirs));

        assertThat(run.out()).isEqualTo(list.formatted(ours + ", " + theirs));
    }

    // spotless:off
    /** {@code ;} is a line break, and {@code <<;ours;==;theirs;>>;} a conflict. The first column opens all four. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        no schema, one place     ¦ ``        ¦ hosts: [a];  ¦ hosts: [a, b]; ¦ hosts: [a, c]; ¦ <<;hosts: [a, b];==;hosts: [a, c];>>;
        no schema, two places    ¦ ``        ¦ hosts: [a];  ¦ hosts: [b, a]; ¦ hosts: [a, c]; ¦ hosts: [b, a, c];
        no schema, named items   ¦ env:;     ¦ - name: A;   ¦ - name: A;- name: B; ¦ - name: A;- name: C; ¦ - name: A;- name: B;- name: C;
        no schema, named routes  ¦ http:;    ¦ - name: a;   ¦ - name: a;- name: all; ¦ - name: a;- name: pay; ¦ - name: a;<<;- name: all;==;- name: pay;>>;
        init containers          ¦ POD  initContainers:; ¦ `  - {name: a, image: a};` ¦ `  - {name: a, image: a};  - {name: b, image: b};` ¦ `  - {name: a, image: a};  - {name: d, image: d};` ¦ `  - {name: a, image: a};<<;  - {name: b, image: b};==;  - {name: d, image: d};>>;`
        components               ¦ KUSTOMIZE ¦ components: []; ¦ components: [a]; ¦ components: [b]; ¦ <<;components: [a];==;components: [b];>>;
        tolerations of one key   ¦ ``        ¦ tolerations: []; ¦ tolerations: [{key: a, value: x}, {key: b}]; ¦ tolerations: [{key: b}, {key: a, effect: z}]; ¦ tolerations: [{key: a, value: x}, {key: b}, {key: a, effect: z}];
        two new rules            ¦ ROLE      ¦ - {resources: [a], verbs: [get]}; ¦ - {resources: [a], verbs: [get]};- {resources: [b], verbs: [get]}; ¦ - {resources: [a], verbs: [get]};- {resources: [c], verbs: [get]}; ¦ - {resources: [a], verbs: [get]};- {resources: [b], verbs: [get]};- {resources: [c], verbs: [get]};
        the rules of a namesake  ¦ apiVersion: projectcalico.org/v3;kind: NetworkPolicy; ¦ ingress: []; ¦ ingress: [{action: Deny}]; ¦ ingress: [{action: Allow}]; ¦ <<;ingress: [{action: Deny}];==;ingress: [{action: Allow}];>>;
        a rule for other things  ¦ ROLE      ¦ - resources:;  - pods;  verbs:;  - get; ¦ - resources:;  - secrets;  verbs:;  - get; ¦ - resources:;  - pods;  verbs:;  - get;  - create; ¦ - resources:;<<;  - secrets;==;  - pods;>>;  verbs:;  - get;<<;==;  - create;>>;
        a group fixed throughout ¦ ROLE      ¦ - apiGroups: [x];  verbs: [get];  resources: [a];- apiGroups: [x];  verbs: [get];  resources: [b]; ¦ - apiGroups: [z];  verbs: [get];  resources: [a];- apiGroups: [z];  verbs: [get];  resources: [b]; ¦ - apiGroups: [x];  verbs: [get];  resources: [a];- apiGroups: [x];  verbs: [get];  resources: [c]; ¦ - apiGroups: [z];  verbs: [get];  resources: [a];- apiGroups: [z];  verbs: [get];  resources: [c];
        a new host and a new port ¦ rules:;  ¦ - host: a;  path: /;  port: 1; ¦ - host: b;  path: /;  port: 1; ¦ - host: a;  path: /;  port: 2; ¦ - host: b;  path: /;  port: 2;
        steps in one place       ¦ steps:;   ¦ - name: a;   ¦ - name: a;- name: b; ¦ - name: a;- name: c; ¦ - name: a;<<;- name: b;==;- name: c;>>;
        a step and its neighbour ¦ steps:;   ¦ - uses: checkout@v1;- name: a; ¦ - uses: checkout@v2;- name: a; ¦ - uses: checkout@v1;  with: {depth: 0};- run: x;- name: a; ¦ - uses: checkout@v2;  with: {depth: 0};- run: x;- name: a;
        resources                ¦ KUSTOMIZE ¦ resources: [a]; ¦ resources: [a, b]; ¦ resources: [a, c]; ¦ resources: [a, b, c];
        a resource, twice anew   ¦ KUSTOMIZE ¦ resources:;- r?ref=1; ¦ resources:;- r?ref=2; ¦ resources:;- r?ref=3; ¦ resources:;<<;- r?ref=2;==;- r?ref=3;>>;
        a resource in two places ¦ KUSTOMIZE ¦ resources:;- a; ¦ resources:;- b;- a; ¦ resources:;- a;- b; ¦ resources:;- b;- a;
        an image that moved      ¦ KUSTOMIZE ¦ images:;- name: old/web;  newTag: v1; ¦ images:;- name: new/web;  newTag: v1; ¦ images:;- name: old/web;  newTag: v2; ¦ images:;- name: new/web;  newTag: v2;
        generators               ¦ KUSTOMIZE ¦ secretGenerator: []; ¦ secretGenerator: [{name: a}]; ¦ secretGenerator: [{name: b}]; ¦ secretGenerator: [{name: a}, {name: b}];
        patches in one place     ¦ KUSTOMIZE ¦ patches: []; ¦ patches: [{path: a}]; ¦ patches: [{path: b}]; ¦ <<;patches: [{path: a}];==;patches: [{path: b}];>>;
        an added kind            ¦ ``        ¦ resources: [a]; ¦ kind: Kustomization;resources: [a, b]; ¦ resources: [a, c]; ¦ kind: Kustomization;resources: [a, b, c];
        the versions of a CRD    ¦ CRD       ¦ `  - name: v1;` ¦ `  - name: v1;  - name: v2;` ¦ `  - name: v1;  - name: v3;` ¦ `  - name: v1;  - name: v2;  - name: v3;`
        the rules of a Role      ¦ ROLE      ¦ - resources: [pods];  verbs: [get]; ¦ - resources: [pods];  verbs: [get, watch]; ¦ - resources: [pods];  verbs: [get, list]; ¦ - resources: [pods];  verbs: [get, watch, list];
        a new namespace          ¦ OTHER     ¦ ACCOUNT  name: a; ¦ ACCOUNT  name: a;  namespace: prod; ¦ ACCOUNT  name: a;  labels: {x: z}; ¦ ACCOUNT  name: a;  namespace: prod;  labels: {x: z};
        a new name               ¦ OTHER     ¦ ACCOUNT  name: a;  labels: {team: shop}; ¦ ACCOUNT  name: b;  labels: {team: shop}; ¦ ACCOUNT  name: a;  labels: {team: pay}; ¦ ACCOUNT  name: b;  labels: {team: pay};
        only a name, and another ¦ OTHER     ¦ ACCOUNT  name: a; ¦ ACCOUNT  name: b; ¦ ACCOUNT  name: a;  labels: {role: admin}; ¦ ACCOUNT<<;  name: b;==;  name: a;  labels: {role: admin};>>;
        a new group              ¦ OTHER     ¦ apiVersion: old.io/v1;kind: A;metadata: {name: a}; ¦ apiVersion: new.io/v1;kind: A;metadata: {name: a}; ¦ apiVersion: old.io/v1;spec: {};kind: A;metadata: {name: a}; ¦ apiVersion: new.io/v1;spec: {};kind: A;metadata: {name: a};
        a reference, moved up    ¦ POD       ¦ `    - name: A;    - name: B;` ¦ `    - name: B;    - name: A;` ¦ `    - name: A;    - name: B;      value: $(A);` ¦ `<<;==;    - name: A;>>;    - name: B;<<;    - name: A;==;      value: $(A);>>;`
        invalid only together    ¦ POD       ¦ `    - name: A;    - name: B;` ¦ `    - name: A;      value: a;    - name: B;` ¦ `    - name: A;      valueFrom: {fieldRef: {fieldPath: metadata.name}};    - name: B;      value: b;` ¦ `    - name: A;<<;      value: a;==;      valueFrom: {fieldRef: {fieldPath: metadata.name}};>>;    - name: B;      value: b;`
        a flag and its value     ¦ ``        ¦ args: [--port, 80]; ¦ args: [--workers, 80]; ¦ args: [--port, 81]; ¦ <<;args: [--workers, 80];==;args: [--port, 81];>>;
        the values of two flags  ¦ ``        ¦ args: [-a, 1, -b, 1]; ¦ args: [-a, 2, -b, 1]; ¦ args: [-a, 1, -b, 3]; ¦ args: [-a, 2, -b, 3];
        a config file in a string ¦ a.yaml: |; ¦ `  k: 1;` ¦ `  x: 1;  k: 2;` ¦ `  k: 1;  x: 2;` ¦ `<<;  x: 1;  k: 2;==;  k: 1;  x: 2;>>;`
        """)
    // spotless:on
    void knowsWhatTheFileIs(String what, String opening, String base, String ours, String theirs, String merged) {
        Run run = merge(text(opening + base), text(opening + ours), text(opening + theirs));

        assertThat(run.out()).isEqualTo(text(opening + merged));
        assertThat(run.exitCode()).as(what).isEqualTo(merged.contains("<<;") ? 3 : 0);
    }

    @Test
    void knowsAKustomizationByItsFileName() {
        assertThat(merge(
                        "resources: [a]\n",
                        "resources: [a, b]\n",
                        "resources: [a, c]\n",
                        "--path=app/kustomization.yaml"))
                .isEqualTo(new Run(0, "resources: [a, b, c]\n", ""));
    }

    @Test
    void takesATopologyFromACrdThatNobodyChanged() {
        String file = """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: widgets.example.com}
                spec:
                  group: example.com
                  scope: Namespaced
                  names: {kind: Widget, plural: widgets}
                  versions:
                  - name: v1
                    served: true
                    storage: true
                    schema:
                      openAPIV3Schema:
                        type: object
                        properties: {tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}}
                ---
                {apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, tags: [%s]}
                """;

        assertThat(merge(file.formatted(""), file.formatted("a"), file.formatted("b")))
                .isEqualTo(new Run(0, file.formatted("a, b"), ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        rule: "true"       | rule: self.size > 0       | type: integer      | type: string                 | does not compile
        rule: "true"       | rule: has(self.size)      | size:              | count:                       | does not compile
        maxItems: 2        | maxItems: 90000           | maxLength: 2       | maxLength: 90000             | estimated cost
        default: []        | default: [{size: 1}]      | rule: "true"       | rule: self.size > 1          | default
        required: []       | default: abc              | description: notes | maxLength: 1                 | default
        maxItems: 2        | maxItems: 90000           | description: notes | description: words           | ''
        """)
    void theRulesOfAMergedCrdAreCheckedIfBothEditsBearOnThem(
            String oursOld, String oursNew, String theirsOld, String theirsNew, String fault) {
        String base = """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: widgets.example.com}
                spec:
                  group: example.com
                  names: {kind: Widget, plural: widgets}
                  scope: Cluster
                  versions:
                  - name: v1
                    served: true
                    storage: true
                    schema:
                      openAPIV3Schema:
                        type: object
                        properties:
                          parts:
                            maxItems: 2
                            default: []
                            type: array
                            items:
                              x-kubernetes-validations:
                              - rule: "true"
                              - rule: "!has(self.name) || self.name.contains('a')"
                              type: object
                              properties:
                                size:
                                  type: integer
                                name:
                                  maxLength: 2
                                  type: string
                          note:
                            required: []
                            type: string
                            description: notes
                """;

        Run run = merge(base, base.replace(oursOld, oursNew), base.replace(theirsOld, theirsNew));

        assertThat(run.out()).isEqualTo(base.replace(oursOld, oursNew).replace(theirsOld, theirsNew));
        assertThat(run.err().isEmpty()).as(run.err()).isEqualTo(fault.isEmpty());
        assertThat(run.err()).contains(fault);
    }

    @Test
    void validEditsThatAddUpToAnInvalidObjectWarnOnlyWhereGitIsClean() {
        String service =
                "apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec:\n  ports:\n%s  - {name: a, port: 1}\n%s";
        String two = "  - {name: b, port: 2}\n";
        String three = "  - {name: b, port: 3}\n";

        Run apart = merge(service.formatted("", ""), service.formatted(two, ""), service.formatted("", three));
        Run together = merge(service.formatted("", ""), service.formatted("", two), service.formatted("", three));

        assertThat(apart.exitCode()).isZero();
        assertThat(apart.out()).isEqualTo(service.formatted(two, three));
        assertThat(apart.err()).contains("warning: the edits add up to an invalid Service", ".name");
        assertThat(together.out()).isEqualTo(service.formatted("", text("<<;" + two + "==;" + three + ">>;")));
        assertThat(together.err()).contains("conflict: ", "the edits add up to an invalid Service");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        l:;# how;- a: 1;- b: 1;z: 1;                   ¦ l:;# how;#- a: 1;#- b: 1;z: 1;
        l:;  # how;  - a: 1;  - b: 1;z: 1;             ¦ l:;  # how;  # - a: 1;  # - b: 1;z: 1;
        m:;  l:;  # how;  - a: 1;    b: 1;# on z;z: 1; ¦ m:;  l:;  # how;#  - a: 1;#    b: 1;# on z;z: 1;
        l:;# how;- a: 1;                               ¦ l:;# how;#- a: 1;
        l:;# how;- a: 1;- b: 1;z: 1;                   ¦ l: [];# how;#- a: 1;#- b: 1;z: 1;
        """)
    void aListsCommentStandsOnceWhenOneSideCommentsOutItsItems(String base, String commentedOut) {
        String edited = text(base).replace("a: 1", "a: 2");

        assertThat(merge(text(base), edited, text(commentedOut), "--ours").out())
                .containsOnlyOnce("# how")
                .contains("- a: 2")
                .matches(merged -> merged.equals(edited) || commentedOut.contains("[]"));
        assertThat(merge(text(base), edited, text(commentedOut), "--theirs").out())
                .isEqualTo(text(commentedOut));
    }

    @Test
    void settlesConflictsForOneSideOnRequest() {
        assertThat(merge("a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 3\nb: 3\n", "--ours"))
                .isEqualTo(new Run(0, "a: 2\nb: 3\n", "took ours: the document: .a\n"));
        assertThat(merge("a: 1\nb: 1\n", "a: 2\nb: 2\n", "a: 3\nb: 1\n", "--theirs")
                        .out())
                .isEqualTo("a: 3\nb: 2\n");
    }

    @Test
    void namesATabOrATemplateWithItsLine() {
        assertThat(merge("a: 1\n", "a: 1\n", "a:\n  b: x\n  {{- with .Values.c }}\n  c: 1\n")
                        .failure(2))
                .contains("theirs:3:3", "Helm");
        assertThat(merge("a: 1\n", "a:\n\tb: 1\n", "a: 1\n").failure(2))
                .contains("ours:2:1: this line is indented with a tab");
        assertThat(merge("a: 1\n", "a: 1\n", "a: 1\nb: {{ .Values.b }}\n").failure(2))
                .contains("theirs:2:", "Helm");
    }

    private Run merge(String base, String ours, String theirs, String... flags) {
        Folder files = new Folder(temp);
        return Run.of(Stream.concat(
                        Stream.of(
                                "merge",
                                files.file("base", base),
                                files.file("ours", ours),
                                files.file("theirs", theirs)),
                        Stream.of(flags))
                .toArray());
    }

    private static String text(String compact) {
        return compact.replace("KUSTOMIZE", "apiVersion: kustomize.config.k8s.io/v1beta1;kind: Kustomization;")
                .replace("CRD", "apiVersion: apiextensions.k8s.io/v1;kind: CustomResourceDefinition;spec:;  versions:;")
                .replace("ROLE", "apiVersion: rbac.authorization.k8s.io/v1;kind: Role;metadata: {name: r};rules:;")
                .replace("OTHER", "{apiVersion: v1, kind: Namespace, metadata: {name: other}};---;")
                .replace("ACCOUNT", "apiVersion: v1;kind: ServiceAccount;metadata:;")
                .replace(
                        "POD",
                        "apiVersion: v1;kind: Pod;metadata: {name: p};spec:;  containers:;  - name: c;    image: c;    env:;")
                .replace("<<;", "<<<<<<< ours;")
                .replace("==;", "=======;")
                .replace(">>;", ">>>>>>> theirs;")
                .replace(';', '\n');
    }
}
