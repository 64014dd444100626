package dev.fieldwise.schema.internal.regex;

import java.util.ArrayList;
import java.util.concurrent.ConcurrentHashMap;
import java.util.HashMap;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.io.UncheckedIOException;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.util.BitSet;

/** The Unicode classes and case folding of kube-apiserver, as {@code tools/learn unicode} found them. */
final class UnicodeTable {
    private static final Pattern IGNORED_IN_NAMES = Pattern.compile("[-_ ]");
    private static final Map<String, String> RANGES_BY_NAME = new HashMap<>();

    private static final Map<Character.UnicodeScript, BitSet> JDK_SCRIPTS = new ConcurrentHashMap<>();

    /** The characters of each are the same but for their case. */
    private static final List<int[]> CASES = new ArrayList<>();

    static {
        try (InputStream table = UnicodeTable.class.getResourceAsStream("unicode.tsv")) {
            new String(Objects.requireNonNull(table).readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> addRow(line.split("\t", -1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private UnicodeTable() {}

    static Optional<BitSet> members(String name) {
        return Optional.ofNullable(RANGES_BY_NAME.get(key(name))).map(ranges -> {
            BitSet members = new BitSet();
            for (String range : ranges.isEmpty() ? new String[0] : ranges.split(" ", -1)) {
                int[] ends = codePoints(range, "-");
                members.set(ends[0], ends[ends.length - 1] + 1);
            }
            return members;
        });
    }

    /** The table lacks the scripts whose names have several words, since the server refuses those. */
    static Optional<BitSet> scriptOfJdk(String name) {
        return Stream.of(Character.UnicodeScript.values())
                .filter(script -> script.name().equalsIgnoreCase(name))
                .findAny()
                .map(script -> (BitSet) JDK_SCRIPTS.computeIfAbsent(script, UnicodeTable::membersOf).clone());
    }

    private static BitSet membersOf(Character.UnicodeScript script) {
        return IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(codePoint -> Character.UnicodeScript.of(codePoint) == script)
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    static void addOtherCases(BitSet members) {
        for (int[] cases : CASES) {
            for (int codePoint : cases) {
                if (members.get(codePoint)) {
                    IntStream.of(cases).forEach(members::set);
                    break;
                }
            }
        }
    }

    private static void addRow(String[] cells) {
        if (cells[0].equals("cases")) {
            Stream.of(cells[1].split(" ", -1)).forEach(cases -> CASES.add(codePoints(cases, "=")));
        } else {
            Stream.of(cells[1].split(" ", -1)).forEach(name -> RANGES_BY_NAME.put(key(name), cells[2]));
        }
    }

    private static int[] codePoints(String hexadecimals, String separator) {
        return Stream.of(hexadecimals.split(separator, -1))
                .mapToInt(digits -> Integer.parseInt(digits, 16))
                .toArray();
    }

    private static String key(String name) {
        return IGNORED_IN_NAMES.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
