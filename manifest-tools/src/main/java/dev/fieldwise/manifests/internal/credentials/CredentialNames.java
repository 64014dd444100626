package dev.fieldwise.manifests.internal.credentials;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a credential by its name. Mostly the last word decides, so {@code secretName} and {@code passwordFile} name none. */
final class CredentialNames {
    private static final int LONGEST_NAME = 200;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{Alnum}]+|(?<=[a-z\\d])(?=[A-Z])");

    private static final Pattern CREDENTIAL =
            Pattern.compile("(pass(word|wd|phrase)|\\b(require|store|key)?pass|pwd|\\bpw|secret"
                    + "|basic ?auth|erlang ?cookie|\\bpat"
                    + "|token|credential|\\bcreds|\\bdsn|\\bsalt|authorization|connection ?string|slack (webhook|api) url|docker ?config ?json"
                    + "|(api|access|secret|private|licen[cs]e|encryption|signing|master|admin|\\bapp|application|auth|account"
                    + "|client|ssh|tls|shared|session|jwt|hmac|routing|service|integration|fernet) ?key)"
                    + "s?( ?(value|data|base|base64|b64|hash|string|json|pem|\\d+))?$");

    /** Each of those has one of these. Hardly any name does, which spares it the patterns. */
    private static final List<String> STEMS = List.of(
            "pass",
            "pw",
            "secret",
            "token",
            "cred",
            "key",
            "dsn",
            "salt",
            "auth",
            "cookie",
            "connection",
            "slack",
            "docker");

    /** Unlike {@code passwordProd}, these hold none. */
    private static final Pattern ABOUT_PASSWORD = Pattern.compile(
            "password .*\\b(key|secret|env|var|field|auth\\w*|enc\\w+|alg\\w+|method|reset|source|command|enabled)\\b");

    /** What ends like a credential, and says which Secret holds one, or which key of it. */
    private static final Pattern POINTER = Pattern.compile("\\b(existing|max|min|num)\\b"
            + "|\\b(pull|tls|ssl|ca|certs?|certificate|external|sealed|from|env|config|password|credentials) secrets?$"
            + "|/.*secrets?$|(password|username|token) secret key$|proxy pass$|\\b(one|1) ?password$");

    private static final Pattern SECRET = Pattern.compile("(?<!client )(secret|credential)s?$");

    private static final Pattern SETTING = Pattern.compile("\\bexisting\\b|\\b(names?|namespace|refs?|from|files?|path"
            + "|dir|kind|api version|type|class|mode|provider|audience|annotations|labels|selector|items|description"
            + "|id|title|format|pattern|required|policy|ttl|duration|length|url|(password|user|username) key"
            + "|algorithm|encoding|region|source|issuer|backend|image|resources)$");

    private CredentialNames() {}

    static boolean isCredential(String name) {
        if (!mayOccurIn(name)) {
            return false;
        }
        String words = words(name);
        return (CREDENTIAL.matcher(words).find()
                        || (words.contains("password ")
                                && !SETTING.matcher(words).find()
                                && !ABOUT_PASSWORD.matcher(words).find()))
                && !POINTER.matcher(name.indexOf('/') > 0 ? "/" + words : words).find();
    }

    /** A quick test, which no text that has such a name fails. */
    static boolean mayOccurIn(String text) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        for (String stem : STEMS) {
            if (lowerCase.contains(stem)) {
                return true;
            }
        }
        return lowerCase.endsWith("pat");
    }

    /** Whether a string field of this name, in a schema, holds the name of a Secret, as is Kubernetes' custom. */
    static boolean refersToSecret(String name) {
        return SECRET.matcher(words(name)).find();
    }

    /** Whether a member of a map such as {@code credentials} only says where they are, or how they are used. */
    static boolean isSetting(String name) {
        // A name in capitals is a variable that the map defines, such as DB_URL.
        if (name.equals(name.toUpperCase(Locale.ROOT))) {
            return false;
        }
        String words = words(name);
        return SETTING.matcher(words).find() || POINTER.matcher(words).find();
    }

    /** Both {@code DB_PASSWORD} and {@code dbPassword} give {@code db password}. */
    private static String words(String name) {
        return WORD_BREAK
                .matcher(name.substring(Math.max(0, name.length() - LONGEST_NAME)))
                .replaceAll(" ")
                .toLowerCase(Locale.ROOT)
                .strip();
    }
}
