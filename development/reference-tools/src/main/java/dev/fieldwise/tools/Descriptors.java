package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.server.internal.protobuf.WireField;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The descriptions of protobuf messages that a Go program carries, each file of them gzipped. */
final class Descriptors {
    /** How gzip starts at its best compression, without a name or a time. */
    private static final byte[] GZIP_HEADER = HexFormat.of().parseHex("1f8b08000000000002ff");

    // The numbers of protobuf's own descriptor.proto.
    private static final int NAME = 1;
    private static final int FILE_PACKAGE = 2;
    private static final int FILE_MESSAGE = 4;
    private static final int MESSAGE_FIELD = 2;
    private static final int MESSAGE_NESTED = 3;
    private static final int FIELD_NUMBER = 3;
    private static final int FIELD_LABEL = 4;
    private static final int FIELD_TYPE = 5;
    private static final int FIELD_TYPE_NAME = 6;
    private static final int FIELD_OPTIONS = 8;
    private static final int LABEL_REPEATED = 3;
    private static final Map<Long, String> SCALARS =
            Map.of(1L, "double", 3L, "int64", 5L, "int32", 8L, "bool", 9L, "string", 12L, "bytes");

    /** The option {@code gogoproto.nullable}. It is given, as false, where Go does not hold a pointer. */
    private static final int OPTION_NULLABLE = 65001;

    private final Map<String, List<WireField>> messages = new HashMap<>();

    /** @param type a scalar, or the full name of a message */
    record Field(long number, String name, String type, boolean repeated, boolean pointer) {
        boolean isMessage() {
            return type.contains(".");
        }
    }

    Descriptors(byte[] program) {
        for (int at = 0; at + GZIP_HEADER.length < program.length; at++) {
            if (Arrays.equals(program, at, at + GZIP_HEADER.length, GZIP_HEADER, 0, GZIP_HEADER.length)) {
                descriptorAt(program, at + GZIP_HEADER.length)
                        .ifPresent(file -> addAll(file.field(FILE_PACKAGE).text(), file, FILE_MESSAGE));
            }
        }
    }

    /** The fields of a message such as {@code k8s.io.api.core.v1.Pod}, by number. */
    List<Field> fieldsOf(String message) {
        return requireNonNull(messages.get(message), () -> "the program does not describe " + message).stream()
                .map(Descriptors::field)
                .sorted(Comparator.comparingLong(Field::number))
                .toList();
    }

    /** A {@code GZIPInputStream} would read on into the next file. */
    private static Optional<WireField> descriptorAt(byte[] program, int start) {
        InputStream rest = new ByteArrayInputStream(program, start, program.length - start);
        try (InputStream packed = new InflaterInputStream(rest, new Inflater(true))) {
            return Optional.of(WireField.message(packed.readAllBytes(), 0))
                    .filter(file -> file.field(NAME).text().matches("k8s\\.io/.*/generated\\.proto"));
        } catch (IOException | IllegalArgumentException somethingElse) {
            return Optional.empty();
        }
    }

    private void addAll(String scope, WireField owner, int number) {
        for (WireField message : all(owner, number)) {
            String name = scope + "." + message.field(NAME).text();
            messages.put(name, all(message, MESSAGE_FIELD));
            addAll(name, message, MESSAGE_NESTED);
        }
    }

    private static Field field(WireField described) {
        String name = described.field(NAME).text();
        String message = described.field(FIELD_TYPE_NAME).text();
        return new Field(
                described.field(FIELD_NUMBER).value(),
                name,
                message.isEmpty()
                        ? requireNonNull(SCALARS.get(described.field(FIELD_TYPE).value()), name + " has a new type")
                        : message.substring(1),
                described.field(FIELD_LABEL).value() == LABEL_REPEATED,
                all(described.field(FIELD_OPTIONS), OPTION_NULLABLE).isEmpty());
    }

    private static List<WireField> all(WireField message, int number) {
        List<WireField> fields = new ArrayList<>();
        message.forEachField(fields::add);
        return fields.stream().filter(field -> field.number() == number).toList();
    }
}
