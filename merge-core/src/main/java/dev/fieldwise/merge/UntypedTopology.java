package dev.fieldwise.merge;

/** A topology that follows the value: any scalar, an atomic list, or a map. */
final class UntypedTopology extends Topology {
    static final Topology FREE_FORM = recursive(self -> new UntypedTopology(map(self)));
    static final Topology OPAQUE =
            recursive(self -> new UntypedTopology(map(self).atomic()));

    static final ListTopology OF_LISTS = ListTopology.atomic(OPAQUE);

    private final MapTopology ofMaps;

    UntypedTopology(MapTopology ofMaps) {
        this.ofMaps = ofMaps;
    }

    MapTopology ofMaps() {
        return ofMaps;
    }
}
