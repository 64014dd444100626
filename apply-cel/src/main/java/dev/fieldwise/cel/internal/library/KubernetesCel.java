package dev.fieldwise.cel.internal.library;

import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.parser.CelStandardMacro;

/** The environment that all of Kubernetes' expressions share. */
public final class KubernetesCel {
    private KubernetesCel() {}

    /** It has no variables yet. */
    public static CelBuilder builder() {
        return CelFactory.plannerCelBuilder().setStandardMacros(CelStandardMacro.STANDARD_MACROS);
    }
}
