package org.glintfarm.cli;

import java.io.IOException;
import org.glintfarm.farm.RenderFailedException;
import org.glintfarm.report.Units;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ended a command into one message and an exit status. */
final class Failures {
    private static final String PREFIX = "error: ";

    private Failures() {}

    static int explainUsage(ParameterException mistake, Console console) {
        CommandLine command = mistake.getCommandLine();
        if (command.getParseResult().originalArgs().isEmpty()) {
            command.usage(console.err());
            return ExitCode.USAGE;
        }
        String guess = "";
        if (mistake instanceof UnmatchedArgumentException unknown
                && !unknown.getSuggestions().isEmpty()) {
            guess = " Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?";
        }
        console.say(PREFIX + mistake.getMessage() + "." + guess + " See '"
                + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    static int explain(Throwable failure, Console console, boolean verbose) {
        if (verbose) {
            failure.printStackTrace(console.err());
        }
        console.say(PREFIX + describe(failure));
        return failure instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof BadInputException || failure instanceof RenderFailedException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "the driver ran out of memory with a heap of "
                    + Units.bytes(Runtime.getRuntime().maxMemory()) + "; raise it with "
                    + (Host.isSubmitted() ? "--driver-memory" : "-Xmx in JAVA_OPTS");
        }
        if (failure instanceof IOException io) {
            return IoFailure.reason(io);
        }
        return failure.toString().lines().findFirst().orElseThrow() + " (--verbose shows more)";
    }
}
