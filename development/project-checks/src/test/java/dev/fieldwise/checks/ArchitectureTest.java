package dev.fieldwise.checks;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Exports;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(location -> !location.contains(Modules.SHADED))
            .importPackages(Modules.PACKAGES.values().stream()
                    .map(name -> "dev.fieldwise." + name)
                    .toList());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        merge   |                                                     |
        yaml    |                                                     | org.yaml
        vectors |                                                     | org.yaml org.junit
        schema  | merge yaml                                          | com.google.re2j io.swagger
        model   | merge yaml schema                                   |
        kinds   | merge schema model                                  |
        handler | merge schema model kinds                            | com.github.fge
        cel     | merge schema model                                  | dev.cel com.google
        admission | merge schema model kinds handler                  |
        manifests | merge yaml schema model kinds handler admission   |
        server  | merge yaml schema model kinds handler admission     | org.eclipse.jetty io.etcd io.grpc io.netty io.vertx javax.net.ssl javax.crypto org.junit
        cli     | merge yaml schema model kinds handler manifests server vectors | picocli io.fabric8 javax.xml.stream
        fabric8 | merge schema model kinds handler                    | io.fabric8 io.javaoperatorsdk org.slf4j
        junit   | merge yaml handler server fabric8                   | io.fabric8 io.javaoperatorsdk org.junit org.opentest4j org.assertj
        """)
    void aModuleUsesOnlyWhatLiesBelowIt(String module, String below, String libraries) {
        String own = "dev.fieldwise." + module;
        String[] packages = Stream.of(
                        ((" " + module + " " + Objects.toString(below, module)).replace(" ", " dev.fieldwise.")
                                        + " java com.fasterxml.jackson org.jspecify " + Objects.toString(libraries, ""))
                                .strip()
                                .split(" "))
                .map(name -> name + "..")
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage(own + "..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(packages)
                .check(ALL);
    }

    @Test
    void everyInternalPackageIsUsedByJustTheModulesOfItsRow() {
        Map<String, Set<String>> users = new TreeMap<>();
        for (JavaClass type : ALL.that(resideInAPackage("..internal.."))) {
            type.getDirectDependenciesToSelf().stream()
                    .map(use -> moduleOf(use.getOriginClass().getPackageName()))
                    .filter(user -> !user.equals(moduleOf(type.getPackageName())))
                    .forEach(users.computeIfAbsent(type.getPackageName(), name -> new TreeSet<>())::add);
        }

        assertThat(users).containsExactlyInAnyOrderEntriesOf(Internals.USERS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "merge-core",
                "manifest-yaml",
                "openapi-schema",
                "resource-model",
                "kubernetes-kinds",
                "apply-handler",
                "apply-admission",
                "manifest-tools",
                "apply-server",
                "test-vectors"
            })
    void aDescriptorExportsTheApiToAllAndInternalsToTheirUsers(String artifact) throws IOException {
        ModuleDescriptor module = ModuleDescriptor.read(
                ByteBuffer.wrap(Files.readAllBytes(Path.of(artifact, "target/classes/module-info.class"))));
        Map<String, Set<String>> wanted = new TreeMap<>();
        for (JavaClass type : ALL.that(resideInAPackage(module.name() + ".."))) {
            Set<String> users = Internals.USERS.get(type.getPackageName());
            if (users == null || !users.isEmpty()) {
                wanted.put(type.getPackageName(), Objects.requireNonNullElse(users, Set.of()));
            }
        }

        assertThat(module.name()).isEqualTo("dev.fieldwise." + Modules.PACKAGES.get(artifact));
        assertThat(module.exports().stream().collect(toMap(Exports::source, Exports::targets)))
                .containsExactlyInAnyOrderEntriesOf(wanted);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.fieldwise.(**)").should().beFreeOfCycles().check(ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "io.swagger.., SwaggerModels",
        "io.etcd.., EtcdStore|EtcdConnection|EtcdWatches",
        "io.grpc.., EtcdConnection",
        "io.netty.., EtcdTls",
        "io.vertx.., EtcdTls",
        "io.fabric8.crdv2.., GeneratedCrds|Merge",
        "io.javaoperatorsdk.., FieldwiseMatcher|Reconciles|ApplyServerAssert",
        "org.assertj.., ApplyServerAssert|FieldAssert",
        "org.junit.., ApplyServerExtension|Conformance|WithApplyServer|ServerLifecycle|TestCluster|TestFiles|Crds"
    })
    void anOptionalDependencyStaysInOneClass(String dependency, String users) {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(" + users + ")(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(dependency)
                .check(ALL);
    }

    @Test
    void theEngineAndTheHandlerReachNoFileAndNoNetwork() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.fieldwise.merge..",
                        "dev.fieldwise.model..",
                        "dev.fieldwise.kinds..",
                        "dev.fieldwise.handler..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..")
                .check(ALL);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(ALL);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(ALL).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void theApiShowsNoInternalType() {
        List<JavaClass> api = ALL.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !resideInAPackage("..internal..").test(type))
                .toList();
        Stream<JavaClass> shown = api.stream()
                .flatMap(type -> Stream.concat(
                        Stream.concat(type.getInterfaces().stream(), type.getSuperclass().stream())
                                .map(JavaType::toErasure),
                        type.getMembers().stream()
                                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                                .map(JavaMember::getAllInvolvedRawTypes)
                                .flatMap(Set::stream)));

        assertThat(shown).isNotEmpty().noneMatch(resideInAPackage("dev.fieldwise..internal.."));
    }

    private static String moduleOf(String packageName) {
        return packageName.replaceFirst("^(dev\\.fieldwise\\.\\w+).*", "$1");
    }
}
