package dev.fieldwise.cli;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Marks a test that runs only if an environment variable names the folder with etcd and kubectl. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(named = NeedsTools.FOLDER, matches = ".+")
@interface NeedsTools {
    String FOLDER = "FIELDWISE_TEST_TOOLS";
}
