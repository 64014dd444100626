package dev.fieldwise.kinds.internal.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class FieldTest {
    private static final String NO_OLD = "";
    private static final Release RELEASE = Release.of(Schemas.kubernetes());
    private static final RecordType POD = RELEASE.newTypes()
            .ofKind("Pod", Schemas.kubernetes().find("v1", "Pod").orElseThrow().preferredVersion());

    private final Place root = Place.root();

    @Test
    void anUnsetFieldPassesAllButRequired() {
        Field spec = spec("{}", NO_OLD);

        spec.get("hostname")
                .matches(Names.DNS_LABEL)
                .oneOf("a")
                .forbidden("ever")
                .maxLength(0);
        spec.get("priority").atLeast(1).between(1, 2).positive().must(false, "never");
        assertThat(causes()).isEmpty();

        spec.get("hostname").required();
        spec.get("priority").orZero().positive();
        assertThat(causes()).containsExactly("spec.hostname REQUIRED", "spec.priority INVALID");
    }

    @Test
    void aZeroIsSetButEmpty() {
        Field priority = spec("{priority: 0}", NO_OLD).get("priority");

        assertThat(priority.mustBeSet().isValid()).isTrue();
        assertThat(priority.required().isValid()).isFalse();
    }

    @Test
    void aChainStopsAtItsFirstFault() {
        spec("{priority: 9}", NO_OLD).get("priority").between(1, 5).atMost(3);

        assertThat(messages()).containsExactly("must be from 1 to 5");
    }

    @Test
    void theSchemaGivesTheValuesOfAnEnum() {
        spec("{restartPolicy: hunter2}", NO_OLD).get("restartPolicy").supported();

        assertThat(causes()).containsExactly("spec.restartPolicy NOT_SUPPORTED");
        assertThat(messages()).containsExactly("must be one of \"Always\", \"Never\", \"OnFailure\"");
    }

    @Test
    void lengthsAreInBytes() {
        Field spec = spec("{hostname: éé, subdomain: eee}", NO_OLD);

        spec.get("hostname").maxLength(3);
        spec.get("subdomain").maxLength(3);

        assertThat(causes()).containsExactly("spec.hostname TOO_LONG");
    }

    @Test
    void aCauseMayLieElsewhereThanThePlace() {
        Field spec = spec("{containers: [{name: a, resources: {limits: {cpu: -1}}}]}", NO_OLD);
        Field container = spec.get("containers").items().get(0);

        container.at("resources.limits").get("cpu").atLeast(0);
        container.causeAt(spec, "other").get("name").as(Reason.FORBIDDEN).invalid("no");

        assertThat(causes())
                .containsExactly("spec.containers[0].resources.limits[cpu] INVALID", "spec.other.name FORBIDDEN");
        assertThat(root.findings().get(1).place()).hasToString("/spec/containers/0/name");
    }

    @Test
    void anOldItemIsFoundByItsKey() {
        List<Field> containers = spec(
                        "{containers: [{name: new, image: a}, {name: b, image: b}, {name: a, image: c}]}",
                        "{containers: [{name: a, image: a}, {name: b, image: b}]}")
                .get("containers")
                .items();

        assertThat(containers)
                .extracting(each -> each.get("image").old().text())
                .containsExactly("", "b", "a");
        assertThat(containers).extracting(Field::isKept).containsExactly(false, true, false);
    }

    @Test
    void anItemWithNoKeyIsFoundOnlyIfItIsUnchanged() {
        assertThat(spec("{tolerations: [{key: b}, {key: a, value: x}]}", "{tolerations: [{key: a}, {key: b}]}")
                        .get("tolerations")
                        .items())
                .extracting(Field::isKept)
                .containsExactly(true, false);
    }

    @Test
    void onlyAQuantityComparesAsAnAmount() {
        Field spec = spec(
                "{overhead: {memory: 1Ki}, nodeSelector: {capacity: 1k}}",
                "{overhead: {memory: '1024'}, nodeSelector: {capacity: '1000'}, hostname: gone}");

        assertThat(spec.changedExcept()).extracting(Field::name).containsExactly("nodeSelector", "hostname");
        spec.get("overhead").immutable();
        spec.get("hostname").immutable();
        assertThat(causes()).containsExactly("spec.hostname INVALID");
    }

    @Test
    void aRatchetForgivesOnlyWhatBrokeTheRuleBefore() {
        Field spec = spec("{hostname: B, subdomain: B, nodeName: B}", "{hostname: A, subdomain: a}");

        spec.members().forEach(name -> name.ratchet(each -> each.must(!each.is("A", "B"), "no capitals")));

        assertThat(causes()).containsExactly("spec.subdomain INVALID", "spec.nodeName INVALID");
    }

    @Test
    void nothingChangesOnCreation() {
        assertThat(spec("{hostname: a}", NO_OLD).get("hostname").immutable().isValid())
                .isTrue();
    }

    @Test
    void aRepeatedItemBlamesBoth() {
        spec("{tolerations: [{key: a}, {}, {}, {key: a}]}", NO_OLD)
                .get("tolerations")
                .uniqueBy(item -> item.get("key"));

        assertThat(causes()).containsExactly("spec.tolerations[3].key DUPLICATE");
        assertThat(root.findings().get(0).culprits()).hasToString("[/spec/tolerations/0, /spec/tolerations/3]");
    }

    @Test
    void aUnionTakesOne() {
        Field spec = spec("{hostname: a, subdomain: b}", NO_OLD);

        spec.union("hostname", "nodeName").exactlyOne();
        spec.union("hostname", "nodeName", "subdomain").exactlyOne();
        spec.union("nodeName", "os").atLeastOne(spec.get("os").as(Reason.INVALID));

        assertThat(causes()).containsExactly("spec.subdomain FORBIDDEN", "spec.os INVALID");
        assertThat(messages())
                .containsExactly("only one of hostname and subdomain may be set", "one of nodeName, os is required");
    }

    @Test
    void aNameThatTheKindLacksFailsATest() {
        assertThatThrownBy(() -> spec("{}", NO_OLD).get("hostName"))
                .isInstanceOf(AssertionError.class)
                .hasMessage("core.v1.PodSpec has no field hostName");
    }

    private Field spec(String spec, String old) {
        return Field.root(
                        pod(spec), old.isEmpty() ? MissingNode.getInstance() : pod(old), POD, RELEASE.features(), root)
                .get("spec");
    }

    private static JsonNode pod(String spec) {
        return POD.clean(
                new ManifestReader(warning -> {})
                        .read("test", "spec: " + spec)
                        .get(0)
                        .value(),
                Place.root());
    }

    private List<String> causes() {
        return root.findings().stream()
                .map(found -> found.field() + " " + found.reason())
                .toList();
    }

    private List<String> messages() {
        return root.findings().stream().map(FieldError::message).toList();
    }
}
