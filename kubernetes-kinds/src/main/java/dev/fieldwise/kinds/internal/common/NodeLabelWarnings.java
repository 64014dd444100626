package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.rules.Field;

/** The warnings for selectors of nodes, which may name labels that Kubernetes has deprecated. */
public final class NodeLabelWarnings {
    private NodeLabelWarnings() {}

    /** For a map from labels to their values. */
    public static void warnOfLabels(Field labels) {
        labels.members().forEach(label -> warnOf(label.name(), label));
    }

    public static void warnOfKey(Field key) {
        warnOf(key.text(), key);
    }

    /** For a list whose items each have a {@code key}. */
    public static void warnOfExpressions(Field expressions) {
        expressions.items().forEach(expression -> warnOfKey(expression.get("key")));
    }

    public static void warnOfNodeSelector(Field selector) {
        selector.get("nodeSelectorTerms").items().forEach(term -> warnOfExpressions(term.get("matchExpressions")));
    }

    private static void warnOf(String label, Field place) {
        String advice = switch (label) {
            case "beta.kubernetes.io/arch" -> "use kubernetes.io/arch";
            case "beta.kubernetes.io/os" -> "use kubernetes.io/os";
            case "beta.kubernetes.io/instance-type" -> "use node.kubernetes.io/instance-type";
            case "failure-domain.beta.kubernetes.io/region" -> "use topology.kubernetes.io/region";
            case "failure-domain.beta.kubernetes.io/zone" -> "use topology.kubernetes.io/zone";
            case "node-role.kubernetes.io/master" -> "use node-role.kubernetes.io/control-plane";
            case "app.kubernetes.io/created-by" -> "select by another";
            default -> null;
        };
        if (advice != null) {
            place.deprecated("the label " + label + " is deprecated; " + advice);
        }
    }
}
