package dev.fieldwise.handler.internal.admission;

import java.util.List;

/** The service by which a handler finds {@code apply-admission}. */
public interface StockAdmission {
    /** The controllers for one handler, in the server's order. They may remember what they have compiled. */
    List<AdmissionController> newControllers();
}
