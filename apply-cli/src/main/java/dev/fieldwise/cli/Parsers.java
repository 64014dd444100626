package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help;

/** Sets up picocli. */
final class Parsers {
    private Parsers() {}

    /** picocli would search every jar for Groovy, and load the JDBC classes. Java 17 would generate a class to call a constructor for it. */
    static void turnOffUnusedFeatures() {
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java[.](sql|time)[.].*");
        System.setProperty("sun.reflect.inflationThreshold", "1000");
    }

    /** One that knows as much as these arguments need. With none, it knows every flag of every command. */
    static CommandLine of(List<String> arguments, Console console) {
        Optional<Subcommand> called = Subcommand.calledBy(arguments);
        boolean asksForHelp = arguments.equals(List.of("--help")) || arguments.equals(List.of("-h"));
        CommandLine root = new CommandLine(new RootCommand());
        for (Subcommand subcommand : called.isPresent() ? List.of(called.get()) : List.of(Subcommand.values())) {
            root.addSubcommand(
                    subcommand.toString(), asksForHelp ? subcommand.summary(console) : subcommand.create(console));
        }
        ErrorHandler failures = new ErrorHandler(console);
        return root.setOut(console.out())
                .setErr(console.err())
                .setColorScheme(Help.defaultColorScheme(console.showsColour() ? Help.Ansi.ON : Help.Ansi.OFF))
                .setExpandAtFiles(false)
                // git passes paths and branches, which may be called anything, even --ours.
                .setAllowOptionsAsOptionParameters(called.equals(Optional.of(Subcommand.MERGE)))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(FieldPath.class, new PathConverter())
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures);
    }

    /** Not a lambda: one for an interface of picocli's keeps much of picocli out of the class archive. */
    private static final class PathConverter implements CommandLine.ITypeConverter<FieldPath> {
        @Override
        public FieldPath convert(String text) {
            try {
                return FieldPath.parse(text);
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        }
    }
}
