package dev.fieldwise.cli.internal.common;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that tell admission policies who applies. */
public final class UserFlags {
    @Option(
            names = "--as",
            paramLabel = "USER",
            description = "The user that admission policies see. A cluster is still read with your own login.")
    @Nullable
    String user;

    @Option(names = "--as-group", paramLabel = "GROUP", description = "A group of that user. Repeatable.")
    List<String> groups = new ArrayList<>();

    public ClusterSettings addTo(ClusterSettings settings) {
        if (user == null && groups.isEmpty()) {
            return settings;
        }
        if (user == null || user.isBlank()) {
            throw new BadInputException(user == null ? "--as-group needs --as" : "--as is empty");
        }
        return settings.withUser(UserInfo.impersonated(user, groups));
    }
}
