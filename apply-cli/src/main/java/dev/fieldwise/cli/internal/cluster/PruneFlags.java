package dev.fieldwise.cli.internal.cluster;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.live.Pruning;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask which live objects the manifests no longer have. */
public final class PruneFlags {
    @Option(
            names = "--prune",
            description = "Also take in the live objects that the manifests lack. It needs -l or --all, or --argocd.")
    boolean prune;

    @Option(
            names = {"-l", "--selector"},
            paramLabel = "LABELS",
            description = "With --prune: only the live objects with these labels, as for kubectl.")
    @Nullable
    String selector;

    @Option(names = "--all", description = "With --prune: the live objects with any labels.")
    boolean all;

    public boolean isOn() {
        return prune;
    }

    /** The same beside the flag of a deployer, if one is given. That knows its own objects. */
    public Optional<String> selector(Optional<String> deployer) {
        if (deployer.isPresent()
                && (all || selector != null || (prune && !deployer.get().equals("--argocd")))) {
            throw new BadInputException(deployer.get()
                    + " decides what is pruned, so it takes no -l or --all. Only --argocd takes --prune");
        }
        return deployer.isPresent() ? Optional.empty() : selector();
    }

    /** The label selector if there is to be pruning. With {@code --all} it is empty. */
    public Optional<String> selector() {
        if (!prune && (all || selector != null)) {
            throw new BadInputException((all ? "--all" : "--selector") + " needs --prune");
        }
        if (prune && all == (selector != null)) {
            throw new BadInputException("--prune needs either -l or --all");
        }
        if (selector != null && selector.isBlank()) {
            throw new BadInputException("--selector is empty; --all takes every object");
        }
        Optional<String> given = prune ? Optional.of(Objects.toString(selector, "")) : Optional.empty();
        given.ifPresent(Pruning::parse);
        return given;
    }
}
