package dev.fieldwise.yaml.internal;

import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerException;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/** kubectl takes a tab between tokens, as in {@code key:<tab>value}, and after the {@code |} of a block string. SnakeYAML stops there, and can be sent on. */
public final class TabSkippingScanner implements Scanner {
    private final WholeTextReader reader;
    private final Scanner scanner;

    private TabSkippingScanner(String text) {
        this.reader = new WholeTextReader(Separators.asYaml(text));
        this.scanner = new ScannerImpl(reader, new LoaderOptions());
    }

    /** The events of a YAML text of any size. */
    public static Parser parse(String text) {
        return new ParserImpl(new TabSkippingScanner(text));
    }

    @Override
    public boolean checkToken(Token.ID... choices) {
        scanAhead();
        return scanner.checkToken(choices);
    }

    @Override
    public Token peekToken() {
        scanAhead();
        return scanner.peekToken();
    }

    @Override
    public Token getToken() {
        return scanner.getToken();
    }

    @Override
    public void resetDocumentIndex() {
        scanner.resetDocumentIndex();
    }

    private void scanAhead() {
        while (true) {
            try {
                scanner.checkToken();
                return;
            } catch (ScannerException e) {
                if (reader.peek() != '\t') {
                    throw e;
                } else if ("while scanning a block scalar".equals(e.getContext())) {
                    reader.rereadWithSpacesFrom(e.getContextMark());
                } else if (e.getProblem().contains("cannot start any token") && !reader.isInIndentation()) {
                    reader.forward();
                } else {
                    throw e;
                }
            } catch (NumberFormatException e) {
                throw new ScannerException(null, null, "this escape is too large for a character", reader.getMark());
            }
        }
    }
}
