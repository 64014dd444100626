package dev.fieldwise.yaml;

/** A file cannot be read as YAML or JSON. The message names the place and quotes none of the text. */
public final class ManifestException extends IllegalArgumentException {
    private final Position position;

    ManifestException(Position position, String problem) {
        super(position + ": " + problem);
        this.position = position;
    }

    public Position position() {
        return position;
    }
}
