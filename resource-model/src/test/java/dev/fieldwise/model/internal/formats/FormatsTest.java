package dev.fieldwise.model.internal.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
    private static final Map<String, Format> FORMATS = Map.of(
            "label", Names.DNS_LABEL,
            "1035", Names.DNS_1035_LABEL,
            "subdomain", Names.DNS_SUBDOMAIN,
            "segment", Names.PATH_SEGMENT,
            "qualified", Names.QUALIFIED_NAME,
            "path", Names.DOMAIN_PREFIXED_PATH,
            "key", Names.CONFIG_KEY,
            "port", Names.PORT_NAME,
            "ip", IpAddress.FORMAT,
            "cidr", Cidr.FORMAT);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            label     | a 1a a-b                          | A a- a.b a_b
            1035      | a a1                              | 1a -a
            subdomain | a a.b-c.1                         | a..b .a a.-b
            segment   | A:b ... system:node               | . .. a/b a%b
            qualified | A_b.c example.com/A               | a/ /a A/b a/b/c -a
            path      | example.com/a/b                   | example.com example.com/ /a A/b
            key       | .a a..b A_-                       | . .. ..a a/b
            port      | http h2c 8a a-b                   | 80 a--b -a HTTP prometheus-metrics
            ip        | 1.2.3.4 01.2.3.4 :: ::ffff:1.2.3.4 1:2:3:4:5:6:7:8 | 1.2.3 1.2.3.256 1::2::3 ::1%eth0 1:2:3:4:5:6:7::8
            cidr      | 10.0.0.1/8 0.0.0.0/0 ::/128       | 10.0.0.0 10.0.0.0/33 ::/129 10.0.0.0/-1
            """)
    void tellsGoodTextFromBad(String name, String good, String bad) {
        Format format = FORMATS.get(name);

        assertThat(good.split(" ", -1)).allMatch(format::allows);
        assertThat(bad.split(" ", -1)).noneMatch(format::allows);
    }

    @Test
    void aLongTextIsRefusedWithoutOverflowingTheStack() {
        assertThat(FORMATS.values()).noneMatch(format -> format.allows("a.".repeat(500_000) + "/"));
    }

    @Test
    void aRangeContainsOnlyAddressesOfItsFamily() {
        Cidr range = Cidr.parse("10.1.0.0/16").orElseThrow();

        assertThat(Stream.of("10.1.255.255", "::ffff:10.1.0.1", "10.2.0.0", "::a01:0"))
                .map(text -> range.contains(IpAddress.parse(text).orElseThrow()))
                .containsExactly(true, true, false, false);
    }
}
