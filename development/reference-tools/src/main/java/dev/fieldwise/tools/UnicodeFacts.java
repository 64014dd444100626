package dev.fieldwise.tools;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns the Unicode classes and the case folding of the server's patterns, by trying every character. */
final class UnicodeFacts {
    static final String FILE = "openapi-schema/src/main/resources/dev/fieldwise/schema/internal/regex/unicode.tsv";

    private static final int CHUNK = 512;

    private static final String CATEGORIES = """
            Any ASCII Assigned
            C Other Cc Control cntrl Cf Format Cn Unassigned Co Private_Use Cs Surrogate
            L Letter LC Cased_Letter Ll Lowercase_Letter Lm Modifier_Letter Lo Other_Letter Lt Titlecase_Letter
            Lu Uppercase_Letter M Mark Combining_Mark Mc Spacing_Mark Me Enclosing_Mark Mn Nonspacing_Mark
            N Number Nd Decimal_Number digit Nl Letter_Number No Other_Number
            P Punctuation punct Pc Connector_Punctuation Pd Dash_Punctuation Pe Close_Punctuation Pf Final_Punctuation
            Pi Initial_Punctuation Po Other_Punctuation Ps Open_Punctuation
            S Symbol Sc Currency_Symbol Sk Modifier_Symbol Sm Math_Symbol So Other_Symbol
            Z Separator Zl Line_Separator Zp Paragraph_Separator Zs Space_Separator""";

    /** Those of Unicode 14 and 15, which Java 17 lacks. */
    private static final String NEWER_SCRIPTS = "CYPRO_MINOAN KAWI NAG_MUNDARI OLD_UYGHUR TANGSA TOTO VITHKUQI";

    private UnicodeFacts() {}

    static String table(ApiServer server) throws InterruptedException {
        try (PatternProbe probe = new PatternProbe(server)) {
            Map<String, BitSet> classes = classes(probe);
            Map<BitSet, List<String>> names = classes.keySet().stream()
                    .collect(Collectors.groupingBy(classes::get, LinkedHashMap::new, Collectors.toList()));
            StringBuilder table = new StringBuilder("# The Unicode classes and cases in the patterns of Kubernetes "
                    + server.release() + ". Written by tools/learn unicode.\n");
            names.forEach((members, same) ->
                    table.append("class\t" + String.join(" ", same) + "\t" + ranges(members) + "\n"));
            return table.append("cases\t" + cases(probe, classes) + "\n").toString();
        }
    }

    private static Map<String, BitSet> classes(PatternProbe probe) {
        Stream<String> scripts = Stream.concat(
                Stream.of(Character.UnicodeScript.values()).map(Enum::name), Stream.of(NEWER_SCRIPTS.split(" ", -1)));
        Map<String, BitSet> classes = new LinkedHashMap<>();
        Stream.concat(Stream.of(CATEGORIES.split("\\s+", -1)), scripts.sorted())
                .filter(name -> probe.compiles(patternOf(name)))
                .forEach(name -> classes.put(name, new BitSet()));
        List<String> patterns =
                classes.keySet().stream().map(UnicodeFacts::patternOf).toList();
        for (int start = 0; start <= Character.MAX_CODE_POINT; start += CHUNK) {
            Map<String, String> found = probe.findAll(patterns, textOf(IntStream.range(start, start + CHUNK)));
            classes.forEach((name, members) ->
                    found.getOrDefault(patternOf(name), "").codePoints().forEach(members::set));
        }
        return classes;
    }

    /** Beside letters, some numerals, circled letters and one mark have cases. */
    private static String cases(PatternProbe probe, Map<String, BitSet> classes) {
        String candidates = textOf(Stream.of("LC", "Nl", "So", "Mn")
                .flatMapToInt(name -> Objects.requireNonNull(classes.get(name)).stream())
                .sorted());
        List<String> patterns =
                candidates.codePoints().mapToObj("(?i)\\x{%x}"::formatted).toList();
        return probe.findAll(patterns, candidates).values().stream()
                .filter(cases -> cases.codePoints().count() > 1)
                .distinct()
                .map(cases -> cases.codePoints().mapToObj(Integer::toHexString).collect(Collectors.joining("=")))
                .collect(Collectors.joining(" "));
    }

    private static String patternOf(String name) {
        return "\\p{" + name + "}+";
    }

    /** JSON cannot carry a surrogate to the server. */
    private static String textOf(IntStream codePoints) {
        return codePoints
                .filter(codePoint -> Character.getType(codePoint) != Character.SURROGATE)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static String ranges(BitSet members) {
        return members.stream()
                .filter(first -> first == 0 || !members.get(first - 1))
                .mapToObj(first -> members.get(first + 1)
                        ? "%x-%x".formatted(first, members.nextClearBit(first) - 1)
                        : Integer.toHexString(first))
                .collect(Collectors.joining(" "));
    }
}
