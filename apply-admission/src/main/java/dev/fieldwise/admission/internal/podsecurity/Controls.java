package dev.fieldwise.admission.internal.podsecurity;

import dev.fieldwise.admission.internal.podsecurity.Standard.Level;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Holds one Pod, or the template of one, to the controls of a {@link Standard}. */
final class Controls {
    private static final Set<String> DEFAULT_CAPABILITIES = Set.of(
            "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT"
                    .split(" "));
    private static final Set<String> RESTRICTED_VOLUMES = Set.of(
            "configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret".split(" "));
    private static final List<String> ACTIONS =
            List.of("livenessProbe", "readinessProbe", "startupProbe", "lifecycle.postStart", "lifecycle.preStop");

    /** Each with the first release that allows it. */
    private static final Map<String, Integer> SYSCTLS = Map.ofEntries(
            Map.entry("kernel.shm_rmid_forced", 0),
            Map.entry("net.ipv4.ip_local_port_range", 0),
            Map.entry("net.ipv4.ip_unprivileged_port_start", 0),
            Map.entry("net.ipv4.ping_group_range", 0),
            Map.entry("net.ipv4.tcp_syncookies", 0),
            Map.entry("net.ipv4.ip_local_reserved_ports", 27),
            Map.entry("net.ipv4.tcp_fin_timeout", 29),
            Map.entry("net.ipv4.tcp_keepalive_intvl", 29),
            Map.entry("net.ipv4.tcp_keepalive_probes", 29),
            Map.entry("net.ipv4.tcp_keepalive_time", 29),
            Map.entry("net.ipv4.tcp_rmem", 32),
            Map.entry("net.ipv4.tcp_wmem", 32),
            Map.entry("net.ipv4.tcp_notsent_lowat", 37),
            Map.entry("net.ipv4.tcp_slow_start_after_idle", 37));

    private static final Map<String, Integer> SE_LINUX_TYPES =
            Map.of("", 0, "container_t", 0, "container_init_t", 0, "container_kvm_t", 0, "container_engine_t", 31);

    private final boolean isRestricted;
    private final long minor;
    private final Setting annotations;
    private final Setting spec;
    private final List<Setting> containers;
    private final List<Violation> violations = new ArrayList<>(0);

    /** @param control the name that the Standards give it */
    record Violation(String control, Setting setting, String demand) {}

    private Controls(Setting pod, Level level, long minor) {
        this.isRestricted = level == Level.RESTRICTED;
        this.minor = minor;
        this.annotations = pod.at("metadata.annotations");
        this.spec = pod.at("spec");
        this.containers = Stream.of("initContainers", "containers", "ephemeralContainers")
                .flatMap(list -> spec.at(list).each())
                .toList();
    }

    /** A server takes a version that it does not know for its own. */
    static List<Violation> brokenBy(Setting pod, Standard standard, ReleaseNumber release) {
        if (standard.allowsAll()) {
            return List.of();
        }
        Controls controls = new Controls(pod, standard.level(), Math.min(standard.minor(), release.minor()));
        controls.checkHost();
        controls.checkVolumes();
        controls.checkCapabilities();
        controls.checkKernel();
        controls.checkProfiles();
        controls.checkSeccomp();
        if (controls.isRestricted) {
            controls.checkUser();
        }
        return controls.violations;
    }

    private void checkHost() {
        forbidTrue(
                "host namespaces",
                Stream.of("hostNetwork", "hostPID", "hostIPC").map(spec::at));
        forbidTrue("privileged containers", inContainers("securityContext.privileged"));
        forbidTrue("HostProcess", everywhere("securityContext.windowsOptions.hostProcess"));
        forbid(
                "host ports",
                inContainers("ports").flatMap(Setting::each).map(port -> port.at("hostPort")),
                port -> port.value().intValue() != 0,
                "must not be set");
        if (minor >= 34) {
            forbid(
                    "host probes and hooks",
                    ACTIONS.stream()
                            .flatMap(this::inContainers)
                            .flatMap(action -> Stream.of(action.at("httpGet.host"), action.at("tcpSocket.host"))),
                    host -> !host.text().isEmpty(),
                    "must not be set");
        }
    }

    private void checkVolumes() {
        forbid(
                "volume types",
                spec.at("volumes").each().flatMap(Setting::each),
                source -> isRestricted
                        ? !source.name().equals("name") && !RESTRICTED_VOLUMES.contains(source.name())
                        : source.name().equals("hostPath"),
                "is a type of volume that is not allowed");
    }

    private void checkCapabilities() {
        Stream<Setting> added = inContainers("securityContext.capabilities.add").flatMap(Setting::each);
        if (!isRestricted || minor < 22) {
            forbid(
                    "capabilities",
                    added,
                    name -> !DEFAULT_CAPABILITIES.contains(name.text()),
                    "must be a capability that containers have by default");
        } else if (isForLinux()) {
            forbid(
                    "capabilities",
                    added,
                    name -> !name.text().equals("NET_BIND_SERVICE"),
                    "may only be NET_BIND_SERVICE");
            forbid(
                    "capabilities",
                    inContainers("securityContext.capabilities.drop"),
                    dropped -> !Members.texts(dropped.value()).contains("ALL"),
                    "must include ALL");
        }
    }

    private void checkKernel() {
        if (isRestricted || !hasOwnUsers()) {
            forbid(
                    "/proc mount type",
                    inContainers("securityContext.procMount"),
                    type -> type.isSet() && !type.text().equals("Default"),
                    "must be Default");
        }
        forbid(
                "sysctls",
                spec.at("securityContext.sysctls").each().map(sysctl -> sysctl.at("name")),
                name -> isNotYetIn(SYSCTLS, name),
                "must be one of the safe sysctls");
    }

    private void checkProfiles() {
        forbid(
                "AppArmor",
                everywhere("securityContext.appArmorProfile"),
                Controls::isUnconfined,
                "must not be Unconfined");
        forbid(
                "AppArmor",
                annotations
                        .each()
                        .filter(each -> each.name().startsWith("container.apparmor.security.beta.kubernetes.io/")),
                profile -> !profile.text().matches("(?s)|runtime/default|localhost/.*"),
                "must be runtime/default or a profile of localhost/");
        forbid(
                "SELinux",
                everywhere("securityContext.seLinuxOptions")
                        .filter(Setting::isSet)
                        .flatMap(Setting::each),
                option -> switch (option.name()) {
                    case "type" -> isNotYetIn(SE_LINUX_TYPES, option);
                    case "user", "role" -> !option.text().isEmpty();
                    default -> false;
                },
                "may only be a level, or one of the container types");
    }

    private void checkSeccomp() {
        String profile = "securityContext.seccompProfile";
        if (minor < 19) {
            forbid(
                    "seccomp",
                    Stream.concat(
                                    Stream.of("seccomp.security.alpha.kubernetes.io/pod"),
                                    inContainers("name")
                                            .map(name ->
                                                    "container.seccomp.security.alpha.kubernetes.io/" + name.text()))
                            .map(annotations::member),
                    name -> name.isSet() && !name.text().matches("(?s)(runtime|docker)/default|localhost/.*"),
                    "must be runtime/default or a profile of localhost/");
        } else if (!isRestricted || isForLinux()) {
            forbid("seccomp", everywhere(profile), Controls::isUnconfined, "must not be Unconfined");
            if (isRestricted && !spec.at(profile).isSet()) {
                forbid("seccomp", inContainers(profile), own -> !own.isSet(), "must be set, here or for the Pod");
            }
        }
    }

    private void checkUser() {
        if (minor >= 8 && isForLinux()) {
            forbid(
                    "privilege escalation",
                    inContainers("securityContext.allowPrivilegeEscalation"),
                    allowed -> !allowed.isFalse(),
                    "must be false");
        }
        if (hasOwnUsers()) {
            return;
        }
        String nonRoot = "securityContext.runAsNonRoot";
        forbid("running as non-root", everywhere(nonRoot), Setting::isFalse, "must not be false");
        if (!spec.at(nonRoot).isSet()) {
            forbid(
                    "running as non-root",
                    inContainers(nonRoot),
                    own -> !own.isSet(),
                    "must be true, here or for the Pod");
        }
        if (minor >= 23) {
            forbid(
                    "running as non-root user",
                    everywhere("securityContext.runAsUser"),
                    user -> user.isSet() && user.value().longValue() == 0,
                    "must not be 0");
        }
    }

    /** Earlier versions hold a Pod for Windows to settings that it cannot have. */
    private boolean isForLinux() {
        return minor < 25 || !spec.at("os.name").text().equals("windows");
    }

    /** Root in a user namespace is not root on the host. */
    private boolean hasOwnUsers() {
        return minor >= 35 && spec.at("hostUsers").isFalse();
    }

    private boolean isNotYetIn(Map<String, Integer> allowed, Setting name) {
        return allowed.getOrDefault(name.text(), Integer.MAX_VALUE) > minor;
    }

    private static boolean isUnconfined(Setting profile) {
        return profile.isSet() && !profile.at("type").text().matches("RuntimeDefault|Localhost");
    }

    private Stream<Setting> inContainers(String path) {
        return containers.stream().map(container -> container.at(path));
    }

    private Stream<Setting> everywhere(String path) {
        return Stream.concat(Stream.of(spec.at(path)), inContainers(path));
    }

    private void forbidTrue(String control, Stream<Setting> settings) {
        forbid(control, settings, Setting::isTrue, "must not be true");
    }

    private void forbid(String control, Stream<Setting> settings, Predicate<Setting> isWrong, String demand) {
        settings.filter(isWrong).forEach(setting -> violations.add(new Violation(control, setting, demand)));
    }
}
