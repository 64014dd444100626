package dev.fieldwise.model.internal.cel;

import com.fasterxml.jackson.databind.node.POJONode;

/** Stands for an input of a policy, or a member of one, that is not known. To read it is an error, of which its maker is told. */
public final class UnknownValue extends POJONode {
    private final transient Runnable onRead;

    public UnknownValue(Runnable onRead) {
        super(onRead);
        this.onRead = onRead;
    }

    public void noteRead() {
        onRead.run();
    }
}
