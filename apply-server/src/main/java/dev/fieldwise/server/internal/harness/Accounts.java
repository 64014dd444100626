package dev.fieldwise.server.internal.harness;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.rbac.Needs;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.testing.Account;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Supplier;

/** Notes what each service account needs. */
public final class Accounts implements Authorization.Observer {
    private final Roles roles;
    private final Function<ServiceAccount, String> kubeconfigs;
    private final Map<String, Watched> byUsername = new ConcurrentSkipListMap<>();

    private record Watched(String username, Needs needs, Set<Attributes> refused, Supplier<String> credentials)
            implements Account {
        @Override
        public String kubeconfig() {
            return credentials.get();
        }

        @Override
        public List<Attributes> refusals() {
            return List.copyOf(refused);
        }

        @Override
        public List<Attributes> unusedGrants() {
            return needs.unusedGrants();
        }

        @Override
        public String leastRoles() {
            return ManifestWriter.yaml(needs.leastRoles());
        }

        @Override
        public String toString() {
            return username;
        }
    }

    public Accounts(Roles roles, Function<ServiceAccount, String> kubeconfigs) {
        this.roles = roles;
        this.kubeconfigs = kubeconfigs;
    }

    public Account named(String namespace, String name) {
        return of(ServiceAccount.named(new ServiceAccount(namespace, name).userName())
                .orElseThrow(() ->
                        new IllegalArgumentException("no service account can be called " + namespace + "/" + name)));
    }

    /** Those that have made a request or were asked for, by name. */
    public List<Account> all() {
        return List.copyOf(byUsername.values());
    }

    @Override
    public void needed(UserInfo user, Attributes wanted, boolean isAllowed) {
        ServiceAccount.named(user.username()).map(this::of).ifPresent(account -> {
            account.needs.add(wanted);
            if (!isAllowed) {
                account.refused.add(wanted);
            }
        });
    }

    private Watched of(ServiceAccount account) {
        return byUsername.computeIfAbsent(
                account.userName(),
                name -> new Watched(
                        name,
                        new Needs(roles, account.namespace(), account.name()),
                        new CopyOnWriteArraySet<>(),
                        () -> kubeconfigs.apply(account)));
    }
}
