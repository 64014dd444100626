package dev.fieldwise.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive holds the jars that the command needs and no others, each with its licence. */
class ShippedJarsIT {
    /** The starts of the names that shipped classes refer to, and that no jar need hold. */
    private static final List<String> NOT_NEEDED = """
            # Annotations, which the JVM does without.
            com/google/auto/ com/google/errorprone/ com/google/j2objc/ javax/annotation/ org/jspecify/
            org/jetbrains/annotations/ io/vertx/codegen/ org/joda/convert/ org/codehaus/mojo/animal_sniffer/ lombok/
            # What libraries look for in other versions of the JDK.
            java/ jdk/ sun/
            # What Netty, Vert.x and gRPC use only if it is there, or if they are told to.
            io/netty/channel/epoll/ io/netty/channel/kqueue/ io/netty/channel/uring/ io/netty/handler/codec/haproxy/
            io/netty/internal/tcnative/ org/conscrypt/ org/bouncycastle/ com/aayushatharva/brotli4j/ com/github/luben/
            com/jcraft/jzlib/ org/apache/log4j/ org/apache/logging/ com/google/gson/
            # Only fabric8's whole client asks whether a workload is ready.
            io/fabric8/kubernetes/client/readiness/
            # A test that uses the extensions brings JUnit.
            org/junit/
            """.lines()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> Stream.of(line.split(" ")))
            .toList();

    private static final Pattern QUOTED = Pattern.compile("`([^`]+)`");
    private static final Pattern LEGAL_TEXT = Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying)[^/]*");

    private static Archive archive;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException, InterruptedException {
        archive = Archive.unpackedIn(folder);
    }

    @Test
    void everyJarIsUsedAndNoClassIsMissing() throws IOException {
        try (ClassGraph graph = new ClassGraph(archive.jars())) {
            ClassGraph.Reach reach = graph.reach(name -> NOT_NEEDED.stream().anyMatch(name::startsWith));

            assertThat(reach.missing())
                    .as("missing classes, with a user of each")
                    .isEmpty();
            assertThat(archive.jars()).as("jars that are used").isSubsetOf(reach.jars());
        }
    }

    /** The rows name versions, so that whoever updates a library looks at its licence again. */
    @Test
    void theTableOfLicencesHasEveryJarAndNoOther() throws IOException {
        List<String> jars = archive.jars().stream()
                .filter(jar -> !Archive.isOurs(jar))
                .map(Archive::nameOf)
                .toList();
        List<String> listed = column("README.md", 1)
                .map(glob -> glob.replace(".", "\\.").replace("*", ".*"))
                .toList();

        assertThat(jars)
                .as("jars that need a row in licenses/README.md")
                .filteredOn(jar -> listed.stream().noneMatch(jar::matches))
                .isEmpty();
        assertThat(listed).allMatch(pattern -> jars.stream().anyMatch(jar -> jar.matches(pattern)));
        assertThat(column("README.md", 3))
                .allSatisfy(text -> assertThat(licences().resolve(text)).isNotEmptyFile());
    }

    @Test
    void everyLicenceAndNoticeInAJarIsGathered() throws IOException {
        for (Path file :
                archive.jars().stream().filter(jar -> !Archive.isOurs(jar)).toList()) {
            Path folder = licences().resolve(Archive.nameOf(file).replaceFirst("-\\d.*", ""));
            try (ZipFile jar = new ZipFile(file.toFile())) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    if (LEGAL_TEXT.matcher(entry.getName()).matches()) {
                        assertThat(folder.resolve(entry.getName()))
                                .hasBinaryContent(jar.getInputStream(entry).readAllBytes());
                    }
                }
            }
        }
    }

    /** A class or a service outside our package could clash with the user's own copy of that library. */
    @Test
    void everyLibraryInsideApplyCelIsRelocatedAndHasItsLicence() throws IOException {
        Path file = archive.home().resolve("lib/apply-cel-" + Archive.VERSION + ".jar");
        try (ZipFile jar = new ZipFile(file.toFile())) {
            List<String> names = jar.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();

            assertThat(names)
                    .filteredOn(name -> !name.matches("(META-INF/(services|maven)/)?dev.fieldwise.*"))
                    .allMatch(name -> name.matches("META-INF/(MANIFEST.MF|LICENSE|NOTICE|licenses/.*)"));
            assertThat(names.stream()
                            .filter(name -> name.startsWith(Modules.SHADED))
                            .map(name ->
                                    name.substring(Modules.SHADED.length(), name.indexOf('/', Modules.SHADED.length())))
                            .distinct())
                    .hasSameElementsAs(column("apply-cel/README.md", 1).toList());
            assertThat(column("apply-cel/README.md", 4))
                    .isNotEmpty()
                    .allMatch(text -> names.contains("META-INF/licenses/" + text));
        }
    }

    private static Path licences() {
        return archive.home().resolve("licenses");
    }

    private static Stream<String> column(String table, int number) throws IOException {
        return Files.readAllLines(licences().resolve(table)).stream()
                .filter(line -> line.startsWith("|"))
                .flatMap(row -> QUOTED.matcher(row.split("\\|", -1)[number]).results())
                .map(quoted -> quoted.group(1));
    }
}
