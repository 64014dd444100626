package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Follows the names in class files, and the providers of services, from Fieldwise's classes through a set of jars. */
final class ClassGraph implements AutoCloseable {
    private static final String SERVICES = "META-INF/services/";
    private static final Pattern TYPE_IN_DESCRIPTOR = Pattern.compile("L([a-z]\\w*+(?:/[\\w$]++)++)[;<]");

    private final Map<Path, ZipFile> jars = new HashMap<>();
    private final Map<String, Path> homes = new HashMap<>();
    private final Map<String, List<String>> providers = new HashMap<>();

    /** The jars that hold a class that is reached, and each class that none holds, with one that refers to it. */
    record Reach(Set<Path> jars, Map<String, String> missing) {}

    ClassGraph(List<Path> files) throws IOException {
        for (Path file : files) {
            ZipFile jar = new ZipFile(file.toFile());
            jars.put(file, jar);
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class")) {
                    homes.put(name.substring(0, name.lastIndexOf('.')), file);
                } else if (name.startsWith(SERVICES) && !entry.isDirectory()) {
                    String listed = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
                    providers
                            .computeIfAbsent(
                                    name.substring(SERVICES.length()).replace('.', '/'), s -> new ArrayList<>())
                            .addAll(listed.lines()
                                    .map(line ->
                                            line.replaceFirst("#.*", "").strip().replace('.', '/'))
                                    .filter(line -> !line.isEmpty())
                                    .toList());
                }
            }
        }
    }

    /** Names have slashes, as in class files. Those that are left out count as neither reached nor missing. */
    Reach reach(Predicate<String> isLeftOut) throws IOException {
        Reach reach = new Reach(new HashSet<>(), new TreeMap<>());
        Deque<String> waiting = new ArrayDeque<>(homes.keySet());
        waiting.removeIf(name -> !name.startsWith("dev/fieldwise/") || name.startsWith(Modules.SHADED));
        Set<String> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            String user = waiting.remove();
            reach.jars().add(homes.get(user));
            for (String used : usedBy(user)) {
                if (!seen.add(used) || isLeftOut.test(used)) {
                    continue;
                }
                if (homes.containsKey(used)) {
                    waiting.add(used);
                } else if (ClassLoader.getPlatformClassLoader().getResource(used + ".class") == null) {
                    reach.missing().put(used, user);
                }
            }
        }
        return reach;
    }

    @Override
    public void close() throws IOException {
        for (ZipFile jar : jars.values()) {
            jar.close();
        }
    }

    /** Reads the constant pool, as section 4.4 of the JVM's specification lays it out. */
    private List<String> usedBy(String name) throws IOException {
        ZipFile jar = jars.get(homes.get(name));
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(
                jar.getInputStream(jar.getEntry(name + ".class")).readAllBytes()));
        in.skipNBytes(8);
        String[] texts = new String[in.readUnsignedShort()];
        List<Integer> classes = new ArrayList<>();
        for (int index = 1; index < texts.length; index++) {
            switch (in.readByte()) {
                case 1 -> texts[index] = in.readUTF();
                case 7 -> classes.add(in.readUnsignedShort());
                case 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 5, 6 -> {
                    in.skipNBytes(8);
                    index++;
                }
                default -> in.skipNBytes(4);
            }
        }
        List<String> used = new ArrayList<>(providers.getOrDefault(name, List.of()));
        classes.stream()
                .map(index -> texts[index])
                .filter(type -> !type.startsWith("["))
                .forEach(used::add);
        for (String text : texts) {
            if (text != null && text.indexOf(';') >= 0) {
                TYPE_IN_DESCRIPTOR.matcher(text).results().forEach(type -> used.add(type.group(1)));
            }
        }
        return used;
    }
}
