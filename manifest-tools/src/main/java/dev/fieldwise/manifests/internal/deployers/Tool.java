package dev.fieldwise.manifests.internal.deployers;

import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.Deployer;

/** A deployer that is also asked before the manifests' own objects are read. */
public sealed interface Tool extends Deployer permits Flux, ArgoCd, Helm {
    /** The manifests as it sends them: with its marks, and without its hooks. It reads all that it will go by. */
    Manifests prepare(Manifests rendered);
}
