package org.glintfarm.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.regex.Pattern;

/** Standard output for results; standard error for messages, under which a terminal keeps one line of status. */
final class Console {
    private static final String ERASE_LINE = "\r\033[K";
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean terminal;
    private String status = "";
    private String lastMessage = "";

    Console(PrintWriter out, PrintWriter err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    /** The launcher says whether standard error is a terminal. Java knows only about standard input and output. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    static Console ofProcess() {
        String told = System.getProperty("glintfarm.terminal");
        boolean terminal = told == null ? System.console() != null : Boolean.parseBoolean(told);
        return new Console(
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                terminal && !"dumb".equals(System.getenv("TERM")));
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    boolean isTerminal() {
        return terminal;
    }

    /** Messages quote the user's files, whose text must not steer the terminal. */
    synchronized void say(String message) {
        lastMessage = CONTROL.matcher(message).replaceAll("?");
        err.print((status.isEmpty() ? "" : ERASE_LINE) + lastMessage + "\n" + status);
        err.flush();
    }

    /** Replaces the line of status; an empty one removes it. */
    synchronized void showStatus(String line) {
        if (!line.equals(status)) {
            status = line;
            err.print(ERASE_LINE + line);
            err.flush();
        }
    }

    synchronized String lastMessage() {
        return lastMessage;
    }
}
