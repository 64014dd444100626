package dev.fieldwise.handler;

import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.StockAdmission;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** A cluster's other objects, and the controllers that admit by them. */
final class ClusterAdmission {
    private final ClusterView view;
    private final Shared shared;

    ClusterAdmission(ClusterView view, Endpoints endpoints) {
        this(view, new Shared(endpoints));
    }

    private ClusterAdmission(ClusterView view, Shared shared) {
        this.view = view;
        this.shared = shared;
    }

    ClusterAdmission with(ClusterView other) {
        return new ClusterAdmission(other, shared);
    }

    ClusterView view() {
        return view;
    }

    Endpoints endpoints() {
        return shared.endpoints;
    }

    DefaultedObjects defaults() {
        return shared.defaults;
    }

    List<AdmissionController> controllers() {
        return isWanted() ? shared.controllers() : List.of();
    }

    /** What to tell a user who gave a view, and has no controllers. */
    Optional<Diagnostic> gap() {
        return isWanted() && Service.FOUND.isEmpty()
                ? Optional.of(Diagnostic.of(
                        Code.PARTLY_CHECKED,
                        "the cluster's admission was not run; add dev.fieldwise:apply-admission to the class path"))
                : Optional.empty();
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isWanted() {
        return view != ClusterView.UNKNOWN && !(view instanceof NamespaceLabels);
    }

    /** What outlasts a change of the view. */
    private static final class Shared {
        final Endpoints endpoints;
        final DefaultedObjects defaults;
        private volatile List<AdmissionController> controllers = List.of();

        Shared(Endpoints endpoints) {
            this.endpoints = endpoints;
            defaults = new DefaultedObjects(endpoints);
        }

        List<AdmissionController> controllers() {
            if (controllers.isEmpty() && Service.FOUND.isPresent()) {
                controllers = Service.FOUND.get().newControllers();
            }
            return controllers;
        }
    }

    /** Only a handler with a view waits for the search. */
    private static final class Service {
        static final Optional<StockAdmission> FOUND = ServiceLoader.load(
                        StockAdmission.class, StockAdmission.class.getClassLoader())
                .findFirst();
    }
}
