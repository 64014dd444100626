package dev.fieldwise.schema.internal.regex;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.MatchResult;
import java.util.BitSet;

/** Reads the parts of a pattern that match one character, each as the set of its code points. */
final class CharacterClasses {
    private static final int CODE_POINTS = Character.MAX_CODE_POINT + 1;

    private static final Pattern PERL_CLASS = Pattern.compile("\\\\([dswDSW])");
    private static final Pattern POSIX_CLASS = Pattern.compile("(?s)\\[:(\\^?)(.{0,100}?):]");
    private static final Pattern UNICODE_CLASS = Pattern.compile("\\\\([pP])(?:\\{(\\^?)([^}]*+)}|(\\w))");
    private static final Pattern RANGE_DASH = Pattern.compile("-(?!])");
    private static final Pattern OCTAL = Pattern.compile("0[0-7]{0,2}|[1-7][0-7]{1,2}");
    private static final Pattern HEXADECIMAL = Pattern.compile("x(?:(\\p{XDigit}{2})|\\{0*(\\p{XDigit}{1,6})})");

    private static final Map<String, String> PERL_RANGES = Map.of("d", "09", "s", "\t\n\f\r  ", "w", "09AZ__az");

    /** Each two characters are the ends of a range. */
    private static final Map<String, String> POSIX_RANGES = Map.ofEntries(
            Map.entry("alnum", "09AZaz"),
            Map.entry("alpha", "AZaz"),
            Map.entry("ascii", "\0\177"),
            Map.entry("blank", "\t\t  "),
            Map.entry("cntrl", "\0\037\177\177"),
            Map.entry("digit", "09"),
            Map.entry("graph", "!~"),
            Map.entry("lower", "az"),
            Map.entry("print", " ~"),
            Map.entry("punct", "!/:@[`{~"),
            Map.entry("space", "\t\r  "),
            Map.entry("upper", "AZ"),
            Map.entry("word", "09AZ__az"),
            Map.entry("xdigit", "09AFaf"));

    private final PatternText text;
    private final boolean ignoresCase;

    CharacterClasses(PatternText text, boolean ignoresCase) {
        this.text = text;
        this.ignoresCase = ignoresCase;
    }

    /** A class in brackets, a named one or a single character. */
    BitSet read() {
        if (text.skip("[")) {
            return bracketed();
        }
        BitSet named = named();
        return named != null ? named : literal(character());
    }

    BitSet literal(int codePoint) {
        BitSet members = new BitSet();
        members.set(codePoint);
        return finished(members, false);
    }

    private BitSet bracketed() {
        boolean isNegated = text.skip("^");
        BitSet members = new BitSet();
        do {
            MatchResult posix = text.read(POSIX_CLASS);
            BitSet named = posix == null
                    ? named()
                    : finished(ranges(POSIX_RANGES.get(posix.group(2))), !posix.group(1).isEmpty());
            if (named != null) {
                members.or(named);
            } else {
                addRange(members);
            }
        } while (!text.skip("]"));
        return finished(members, isNegated);
    }

    private void addRange(BitSet members) {
        int first = character();
        int last = text.read(RANGE_DASH) == null ? first : character();
        if (last < first) {
            throw text.fault("a range runs backwards");
        }
        members.set(first, last + 1);
    }

    private @Nullable BitSet named() {
        MatchResult perl = text.read(PERL_CLASS);
        if (perl != null) {
            String name = perl.group(1).toLowerCase(Locale.ROOT);
            return finished(ranges(PERL_RANGES.get(name)), !name.equals(perl.group(1)));
        }
        MatchResult unicode = text.read(UNICODE_CLASS);
        if (unicode == null) {
            return null;
        }
        return finished(
                unicodeClass(Objects.requireNonNullElse(unicode.group(3), unicode.group(4))),
                unicode.group(1).equals("P") != "^".equals(unicode.group(2)));
    }

    private BitSet unicodeClass(String name) {
        return UnicodeTable.members(name).orElseGet(() -> {
            String reason = "there is no such Unicode class";
            text.tolerate(reason);
            return UnicodeTable.scriptOfJdk(name).orElseThrow(() -> text.fault(reason));
        });
    }

    private BitSet ranges(@Nullable String ends) {
        if (ends == null) {
            throw text.fault("there is no such class");
        }
        BitSet members = new BitSet();
        for (int index = 0; index < ends.length(); index += 2) {
            members.set(ends.charAt(index), ends.charAt(index + 1) + 1);
        }
        return members;
    }

    /** The other cases come first, so that a negated class leaves them out too. */
    private BitSet finished(BitSet members, boolean isNegated) {
        if (ignoresCase) {
            UnicodeTable.addOtherCases(members);
        }
        if (isNegated) {
            members.flip(0, CODE_POINTS);
        }
        return members;
    }

    private int character() {
        if (!text.skip("\\")) {
            return text.next();
        }
        MatchResult octal = text.read(OCTAL);
        if (octal != null) {
            return Integer.parseInt(octal.group(), 8);
        }
        MatchResult hex = text.read(HEXADECIMAL);
        if (hex == null) {
            return escaped(text.next());
        }
        int codePoint = Integer.parseInt(Objects.requireNonNullElse(hex.group(1), hex.group(2)), 16);
        if (codePoint >= CODE_POINTS) {
            throw text.fault("there is no such character");
        }
        return codePoint;
    }

    private int escaped(int character) {
        int control = "afnrtv".indexOf(character);
        if (control >= 0) {
            return "\007\f\n\r\t\013".charAt(control);
        }
        if (character > 0x7f) {
            text.tolerate("only ASCII can be escaped");
        } else if (Character.isLetterOrDigit(character)) {
            throw text.fault("there is no such escape");
        }
        return character;
    }
}
