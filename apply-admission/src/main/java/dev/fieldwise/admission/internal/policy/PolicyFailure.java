package dev.fieldwise.admission.internal.policy;

/** A policy cannot be run, on a cluster either, so that its {@code failurePolicy} decides. The message quotes no value. */
final class PolicyFailure extends Exception {
    PolicyFailure(String message) {
        super(message, null, false, false);
    }
}
