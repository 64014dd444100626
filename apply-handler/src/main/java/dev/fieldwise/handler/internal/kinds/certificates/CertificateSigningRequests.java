package dev.fieldwise.handler.internal.kinds.certificates;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a CertificateSigningRequest. */
public final class CertificateSigningRequests implements Strategy {}
