package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.merge.internal.JsonText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatchCommandTest {
    private static final String APPLY = """
            {"op":"apply","manager":"a","input":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"x"},"data":{"k":"é"}}}""";

    @Test
    void aBadLineGetsAnErrorAndSpoilsNoOther() {
        List<String> bad = List.of(
                "{",
                "",
                "[]",
                "{}",
                APPLY.replace("\"apply\"", "\"fly\""),
                APPLY.replace("\"a\"", "1"),
                "{\"crd\":{},\"input\":1}",
                "[".repeat(5000));
        Run run = Run.withInput(String.join("\n", bad) + "\n" + APPLY, "batch");
        List<JsonNode> answers = run.out().lines().map(JsonText::parse).toList();
        assertThat(run.exitCode()).isZero();
        assertThat(answers.subList(0, bad.size()))
                .allSatisfy(
                        answer -> assertThat(answer.at("/error/code").asInt()).isEqualTo(400));
        assertThat(answers.get(bad.size()).at("/object/data/k").asText()).isEqualTo("é");
    }

    @Test
    void answersALineBeforeItAsksForTheNext() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> answersAtEachRead = new ArrayList<>();
        InputStream oneLine = new ByteArrayInputStream((APPLY + "\n").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                answersAtEachRead.add(out.toString(UTF_8).lines().count());
                return super.read(buffer, offset, length);
            }
        };
        Main.run(new Console(oneLine, out, new ByteArrayOutputStream(), Terminal.NONE), "batch");
        assertThat(answersAtEachRead).containsExactly(0L, 1L);
    }
}
