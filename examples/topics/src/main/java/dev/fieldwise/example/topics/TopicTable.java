package dev.fieldwise.example.topics;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows. A write goes through only if nobody else has written since its row was read. */
final class TopicTable {
    private static final String UNIQUE_VIOLATION = "23505";

    private final String url;

    record Row(String content, String ownership, long version) {}

    TopicTable(String url) throws SQLException {
        this.url = url;
        update(
                "CREATE TABLE IF NOT EXISTS topics (name VARCHAR(249) PRIMARY KEY, content TEXT NOT NULL, ownership TEXT NOT NULL, version BIGINT NOT NULL)");
    }

    Optional<Row> find(String name) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                PreparedStatement query =
                        connection.prepareStatement("SELECT content, ownership, version FROM topics WHERE name = ?")) {
            query.setString(1, name);
            try (ResultSet found = query.executeQuery()) {
                return found.next()
                        ? Optional.of(new Row(found.getString(1), found.getString(2), found.getLong(3)))
                        : Optional.empty();
            }
        }
    }

    /** Whether it was stored. It is not if another writer came first. */
    boolean store(String name, @Nullable Row read, String content, String ownership) throws SQLException {
        if (read != null) {
            return update(
                    "UPDATE topics SET content = ?, ownership = ?, version = version + 1 WHERE name = ? AND version = ?",
                    content,
                    ownership,
                    name,
                    read.version);
        }
        try {
            return update("INSERT INTO topics VALUES (?, ?, ?, 1)", name, content, ownership);
        } catch (SQLException e) {
            if (UNIQUE_VIOLATION.equals(e.getSQLState())) {
                return false;
            }
            throw e;
        }
    }

    private boolean update(String sql, Object... values) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < values.length; index++) {
                statement.setObject(index + 1, values[index]);
            }
            return statement.executeUpdate() == 1;
        }
    }
}
