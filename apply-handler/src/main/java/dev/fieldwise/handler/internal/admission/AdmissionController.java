package dev.fieldwise.handler.internal.admission;

/** A part of kube-apiserver that decides on a request by the cluster's other objects. It is thread-safe. */
public interface AdmissionController {
    /**
     * Whether it may have a part in a request. This is asked of every write, so it must be quick. It may read the cluster, but
     * not yet the request's objects.
     */
    boolean handles(AdmissionRequest request);

    /** Runs after ownership is recorded, and before the object is validated. Doing so a second time changes nothing more. */
    default void mutate(AdmissionRequest request) {}

    /** Runs on a valid object, which it leaves as it is. */
    default void validate(AdmissionRequest request) {}

    /** Whether it mutates again once a later controller has changed the object. */
    default boolean isReinvoked() {
        return true;
    }

    /** Whether it validates after a server's own plugins too, as quota does. */
    default boolean runsLast() {
        return false;
    }
}
