package org.glintfarm.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point, under both the launcher and spark-submit. */
@Command(
        name = "glintfarm",
        header = "A ray-tracing render farm on Apache Spark.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  glintfarm render scene.json             writes renders/scene.png, on this machine's cores",
            "  glintfarm render --help                 lists a command's options",
            "  spark-submit --master yarn glintfarm.jar render scene.json -o hdfs:///renders/scene.png",
            "",
            "The exit status is 0 if all was done, 2 for bad input or usage, and 1 for any other failure."
        })
public final class Main {
    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            description = "Show Spark's log, and a failure's stack trace.")
    private boolean verbose;

    private Main() {}

    public static void main(String[] args) {
        Console console = Console.ofProcess();
        Host host = new Host();
        int status = run(host, console, SparkLog::silence, args);
        // To YARN, an exit is a crash whatever its status, and only an exception's message reaches the submitter.
        if (!host.isOnCluster()) {
            System.exit(status);
        } else if (status != 0) {
            throw new IllegalStateException(console.lastMessage());
        }
    }

    /** {@code silenceLog} runs before the command, unless it is verbose. */
    static int run(Host host, Console console, Runnable silenceLog, String... args) {
        Main main = new Main();
        CommandLine commands = new CommandLine(main)
                .addSubcommand(new RenderCommand(host, console))
                .addSubcommand(new CheckCommand(host, console))
                .addSubcommand(new ConvertCommand(host, console))
                .addSubcommand(new CompareCommand(host, console))
                .addSubcommand(new VideoCommand(host, console))
                .addSubcommand(new HelpCommand())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(console.out())
                .setErr(console.err())
                .setParameterExceptionHandler((mistake, arguments) -> Failures.explainUsage(mistake, console));
        return commands.setExecutionExceptionHandler(
                        (failure, command, parsed) -> Failures.explain(failure, console, main.verbose))
                .setExecutionStrategy(parsed -> {
                    if (!main.verbose) {
                        silenceLog.run();
                    }
                    try {
                        return new CommandLine.RunLast().execute(parsed);
                    } catch (OutOfMemoryError e) {
                        return Failures.explain(e, console, main.verbose);
                    }
                })
                .execute(args);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"glintfarm " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
