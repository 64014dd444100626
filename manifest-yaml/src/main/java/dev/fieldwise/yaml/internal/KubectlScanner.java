package dev.fieldwise.yaml.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerException;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/**
 * Sends SnakeYAML's scanner on where it stops and kubectl does not: at a tab between tokens, at a comment that touches the
 * {@code |} of a block string, and at an escaped apostrophe or tab.
 */
public final class KubectlScanner implements Scanner {
    private final WholeTextReader reader;
    private final Scanner scanner;
    private final Disagreements disagreements;
    private final Deque<Integer> blockColumns = new ArrayDeque<>(List.of(-1));

    private KubectlScanner(String text, Disagreements disagreements) {
        this.reader = new WholeTextReader(Separators.asYaml(text, disagreements));
        this.scanner = new ScannerImpl(reader, new LoaderOptions());
        this.disagreements = disagreements;
    }

    /** The events of a YAML text of any size. */
    public static Parser parse(String text) {
        return parse(text, new Disagreements(text));
    }

    /** The same, and notes where kubectl would not read what the events say. */
    public static Parser parse(String text, Disagreements disagreements) {
        return new ParserImpl(new KubectlScanner(text, disagreements));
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
        Token token = scanner.getToken();
        switch (token.getTokenId()) {
            case BlockMappingStart, BlockSequenceStart ->
                blockColumns.push(token.getStartMark().getColumn());
            case BlockEnd -> blockColumns.pop();
            default -> disagreements.check(token);
        }
        reader.setBlockColumn(blockColumns.element());
        return token;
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
                recoverFrom(e);
            } catch (NumberFormatException e) {
                throw new ScannerException(null, null, "this escape is too large for a character", reader.getMark());
            }
        }
    }

    private void recoverFrom(ScannerException stop) {
        int next = reader.peek();
        // It stops at a space only behind a tab inside brackets, where indentation does not count.
        if (stop.getProblem().contains("cannot start any token")
                && (next == ' ' || (next == '\t' && !reader.isInIndentation()))) {
            reader.forward();
            return;
        }
        boolean isInHeader = "while scanning a block scalar".equals(stop.getContext());
        if (next == '\t' && (isInHeader || "while scanning a tag".equals(stop.getContext()))) {
            reader.mendBlanks();
        } else if (next == '#' && isInHeader) {
            reader.mendComment();
        } else if ((next == '\t' || next == '\'') && stop.getProblem().startsWith("found unknown escape")) {
            reader.mendEscapes();
        } else {
            throw stop;
        }
        reader.rewindTo(stop.getContextMark());
    }
}
