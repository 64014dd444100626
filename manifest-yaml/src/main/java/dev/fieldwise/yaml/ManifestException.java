package dev.fieldwise.yaml;

/** A file cannot be read as YAML or JSON, or is past a limit. The message names the place and quotes none of the text. */
public final class ManifestException extends IllegalArgumentException {
    private final Position position;
    private final String problem;
    private final boolean isPastLimit;

    ManifestException(Position position, String problem) {
        this(position, problem, false);
    }

    private ManifestException(Position position, String problem, boolean isPastLimit) {
        super(position + ": " + problem);
        this.position = position;
        this.problem = problem;
        this.isPastLimit = isPastLimit;
    }

    static ManifestException pastLimit(Position position, String problem) {
        return new ManifestException(position, problem, true);
    }

    /** Where reading stopped. */
    public Position position() {
        return position;
    }

    /** The message without the place. */
    public String problem() {
        return problem;
    }

    boolean isPastLimit() {
        return isPastLimit;
    }
}
