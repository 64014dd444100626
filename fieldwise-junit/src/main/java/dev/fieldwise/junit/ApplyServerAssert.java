package dev.fieldwise.junit;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.internal.harness.ClientWrite;
import dev.fieldwise.server.internal.harness.Harness;
import dev.fieldwise.server.testing.Account;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.Operator;
import java.util.List;
import org.assertj.core.api.AbstractAssert;

/**
 * AssertJ assertions on a server for tests. Each fails if there was nothing to judge. Messages name objects,
 * managers and paths, and quote no field's value.
 *
 * <pre>{@code
 * assertThatServer(server).writesNothingOnSecondReconcile(operator, greeting).hasNoFightBetween("greeter", "kubectl");
 * assertThatServer(server).field(configMap, ".data.text").isOwnedOnlyBy("greeter");
 * }</pre>
 *
 * <p>A write is any client's POST, PUT, PATCH or DELETE, also one that is refused or changes nothing. Dry runs, reviews, renewals
 * of a Lease and the work of the server's own controllers are not writes.
 */
public final class ApplyServerAssert extends AbstractAssert<ApplyServerAssert, ApplyServer> {
    private ApplyServerAssert(ApplyServer server) {
        super(server, ApplyServerAssert.class);
    }

    /** The assertions throw an {@link IllegalArgumentException} if the server is not a running one for tests. */
    public static ApplyServerAssert assertThatServer(ApplyServer server) {
        return new ApplyServerAssert(server);
    }

    /**
     * Goes on to the owners of a field, as the server has them now. It fails if the object is not there, has no managedFields, or
     * lacks the field.
     *
     * @param object only its kind, namespace and name are read
     * @param path such as {@code .spec.containers[name="app"].image}
     * @throws IllegalArgumentException if that is not a path
     */
    public FieldAssert field(HasMetadata object, String path) {
        Observed cluster = cluster();
        FieldPath parsed = FieldPath.parse(path);
        Harness.Live live =
                cluster.find(object).orElseThrow(() -> failure("the server has no %s", Observed.targetOf(object)));
        return new FieldAssert(live, parsed, cluster.writes(), this::fault).describedAs(info.description());
    }

    /**
     * Checks that two managers have written a same object, and do not fight, in all writes that no reset has undone. They fight if
     * one's apply was refused for a conflict with the other, or one took back a field that the other had changed or removed.
     *
     * <p>A field may be handed over, but the loser must then have had its turn: a later write to that object, or a reconcile in
     * {@link #writesNothingOnSecondReconcile}. If the object has an owner of the reconciled kind, it must be of that owner.
     *
     * @throws IllegalArgumentException if the names are equal
     */
    public ApplyServerAssert hasNoFightBetween(String manager, String other) {
        if (manager.equals(other)) {
            throw new IllegalArgumentException("a fight takes two different managers");
        }
        List<String> faults = Fights.between(manager, other, cluster());
        if (!faults.isEmpty()) {
            throw fault("expected \"" + manager + "\" and \"" + other + "\" to share an object with no fight, but:"
                    + Messages.lines(faults));
        }
        return this;
    }

    /**
     * Calls a reconcile twice, and checks that the first call wrote and the second did not.
     *
     * @param reconcile it must be done when it returns. What it throws is passed on
     */
    public ApplyServerAssert writesNothingOnSecondRun(Runnable reconcile) {
        Observed cluster = cluster();
        int beforeFirst = cluster.writes().size();
        reconcile.run();
        if (cluster.writesAfter(beforeFirst).stream().noneMatch(ClientWrite::succeeded)) {
            throw fault("the first run wrote nothing, so a second would prove nothing");
        }
        actual.awaitIdle();
        int beforeSecond = cluster.writes().size();
        reconcile.run();
        return sentNone(cluster.writesAfter(beforeSecond));
    }

    /**
     * Has a running operator of the Java Operator SDK reconcile a resource until it is at rest, then once more, and checks that
     * nothing was written in that last reconcile. It fails if the reconciler throws, or is not at rest in 30 s. A test needs no
     * other wait before or after it.
     *
     * @param primary only its kind, namespace and name are read
     */
    public ApplyServerAssert writesNothingOnSecondReconcile(Operator operator, HasMetadata primary) {
        return sentNone(Reconciles.writesOfSecond(operator, primary, cluster(), this::fault));
    }

    /**
     * Checks that service accounts have made requests, that the roles refused none, and that they grant those accounts nothing else. Call it after the
     * last test of a class. Its message has the least roles.
     */
    public ApplyServerAssert hasLeastRoles() {
        String refusals = cluster().refusals();
        String least = actual.accounts().stream().map(Account::leastRoles).collect(joining("---\n"));
        List<String> unused = actual.accounts().stream()
                .flatMap(account -> account.unusedGrants().stream().map(grant -> account.username() + " may " + grant))
                .toList();
        if (least.isBlank()) {
            throw fault("no service account has needed a role; give the operator a client with @AsServiceAccount");
        }
        if (!refusals.isEmpty() || !unused.isEmpty()) {
            throw fault((refusals.isEmpty() ? "the roles grant what no test used:" + Messages.lines(unused) : refusals)
                    + "\nThe requests so far need:\n" + least);
        }
        return this;
    }

    private ApplyServerAssert sentNone(List<ClientWrite> writes) {
        if (!writes.isEmpty()) {
            throw fault("expected the second reconcile to write nothing, but it sent:" + Messages.lines(writes));
        }
        return this;
    }

    private Observed cluster() {
        isNotNull();
        return Observed.of(actual);
    }

    private AssertionError fault(String message) {
        return failure("%s", message);
    }
}
