package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Fieldwise is compiled against new libraries. Whatever its code names must be in this project's old ones too. */
class LinkageTest {
    /** Fieldwise's own classes are among them for what they inherit. */
    private static final Pattern CHECKED = Pattern.compile(
            "(dev/fieldwise|com/fasterxml|org/(yaml|eclipse/jetty|slf4j|junit|assertj)|io/(fabric8|javaoperatorsdk))/.*");

    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

    /** With no member, only the class is needed. */
    private record Use(String owner, String member) {}

    @Test
    void everyClassMethodAndFieldIsThere() throws IOException {
        List<String> jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.contains("/dev/fieldwise/"))
                .toList();
        Set<String> missing = new TreeSet<>();
        for (String file : jars) {
            try (ZipFile jar = new ZipFile(file)) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    if (entry.getName().matches("dev/fieldwise/(?!.*/shaded/).*\\.class")) {
                        usesOf(read(entry.getName()).orElseThrow())
                                .filter(use ->
                                        CHECKED.matcher(use.owner()).matches() && !has(use.owner(), use.member()))
                                .forEach(use -> missing.add(use.owner() + " " + use.member() + " in " + entry));
                    }
                }
            }
        }

        assertThat(jars).as("the published modules").hasSize(14);
        assertThat(missing).isEmpty();
    }

    private static Stream<Use> usesOf(ClassNode type) {
        return Stream.concat(
                parentsOf(type).map(parent -> new Use(parent, "")),
                type.methods.stream()
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .flatMap(LinkageTest::usesOf));
    }

    private static Stream<Use> usesOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return Stream.of(new Use(call.owner, call.name + call.desc));
        } else if (instruction instanceof FieldInsnNode access) {
            return Stream.of(new Use(access.owner, access.name + access.desc));
        } else if (instruction instanceof TypeInsnNode type) {
            return Stream.of(new Use(type.desc, ""));
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            return Stream.of(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(Handle.class::cast)
                    .map(target -> new Use(target.getOwner(), target.getName() + target.getDesc()));
        }
        return Stream.empty();
    }

    private boolean has(String owner, String member) {
        return read(owner + ".class")
                .filter(type -> member.isEmpty()
                        || type.methods.stream().anyMatch(method -> member.equals(method.name + method.desc))
                        || type.fields.stream().anyMatch(field -> member.equals(field.name + field.desc))
                        || (!member.startsWith("<init>") && parentsOf(type).anyMatch(parent -> has(parent, member))))
                .isPresent();
    }

    private static Stream<String> parentsOf(ClassNode type) {
        return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream());
    }

    private Optional<ClassNode> read(String file) {
        return classes.computeIfAbsent(file, unused -> {
            try (InputStream bytes = ClassLoader.getSystemResourceAsStream(file)) {
                if (bytes == null) {
                    return Optional.empty();
                }
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                return Optional.of(type);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
