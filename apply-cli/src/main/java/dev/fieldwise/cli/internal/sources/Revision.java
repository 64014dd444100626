package dev.fieldwise.cli.internal.sources;

import dev.fieldwise.cli.internal.common.Program;
import dev.fieldwise.cli.internal.common.TemporaryFolder;
import dev.fieldwise.manifests.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files of a git revision, in a folder of their own. The checkout and its index are left alone. */
public final class Revision implements AutoCloseable {
    private final String name;
    private final TemporaryFolder folder;
    private final Path tree;
    private final Path top;

    /** @param inside a path in the repository, which need not exist */
    public Revision(String name, Path inside) throws IOException {
        this.name = name;
        Path known = Stream.iterate(inside.toAbsolutePath().normalize(), Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        top = Path.of(git(known, Map.of(), "rev-parse", "--show-toplevel").stripTrailing());
        folder = TemporaryFolder.create();
        tree = Files.createDirectory(folder.path().resolve("tree"));
    }

    /** Where a path of the working tree lies in the revision. For a build it takes all files, since a kustomization may name any. */
    public Path checkOut(Path path, boolean takesAll) throws IOException {
        Path known = Stream.iterate(path.toAbsolutePath().normalize(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        Path inside = top.relativize(known.toRealPath()
                .resolve(known.relativize(path.toAbsolutePath().normalize())));
        Map<String, String> index =
                Map.of("GIT_INDEX_FILE", folder.path().resolve("index").toString(), "GIT_LITERAL_PATHSPECS", "1");
        if (Program.of(
                                "git",
                                "-C",
                                top.toString(),
                                "rev-parse",
                                "--verify",
                                "--quiet",
                                "--end-of-options",
                                name + "^{tree}")
                        .run()
                        .orElseThrow()
                        .exitCode()
                != 0) {
            throw new BadInputException(
                    "--base: git knows no revision " + name + "; a shallow clone must fetch it first");
        }
        git(top, index, "read-tree", "--no-sparse-checkout", "--end-of-options", name);
        List<String> entries = List.of(git(top, index, "ls-files", "--stage", "-z", "--", "./" + inside)
                .split("\0"));
        if (entries.stream().anyMatch(entry -> entry.startsWith("160000"))) {
            throw new BadInputException("--base: " + path
                    + " holds a submodule, whose files are not in the revision; compare its folders one by one");
        }
        List<String> files = entries.stream()
                .filter(entry -> !entry.isEmpty())
                .map(entry -> entry.substring(entry.indexOf('\t') + 1))
                .toList();
        // A link may lead to any file, and a command line is short.
        boolean isAll =
                takesAll || files.size() > 500 || entries.stream().anyMatch(entry -> entry.startsWith("120000"));
        git(
                top,
                index,
                Stream.concat(
                                Stream.of("checkout-index", "--prefix=" + tree + "/", isAll ? "--all" : "--"),
                                isAll ? Stream.empty() : files.stream())
                        .toArray(String[]::new));
        return tree.resolve(inside);
    }

    /** A text in which each of our copies is called as git calls it. */
    public String inGitsWords(String text) {
        return text.replace(Path.of("").toAbsolutePath().relativize(tree) + File.separator, name + ":")
                .replace(tree + File.separator, name + ":")
                .replace(tree.toString(), name + ":");
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }

    private static String git(Path where, Map<String, String> environment, String... arguments) {
        Program.Outcome outcome = new Program(
                        Stream.concat(Stream.of("git", "-C", where.toString()), Stream.of(arguments))
                                .toList(),
                        environment)
                .run()
                .orElseThrow(() -> new BadInputException("--base needs git on the PATH"));
        if (outcome.exitCode() != 0) {
            throw new BadInputException("--base: git says: " + outcome.errors());
        }
        return outcome.text();
    }
}
