package org.glintfarm.cli;

import java.util.function.DoubleSupplier;
import org.glintfarm.report.Progress;
import org.glintfarm.report.Units;

/** A bar on a terminal. Elsewhere, plain lines that come less often as the job goes on. */
final class ProgressDisplay implements Progress, AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final double SECONDS_BETWEEN_BARS = 0.1;
    private static final double LEAST_SECONDS_BETWEEN_LINES = 5;
    private static final double MOST_SECONDS_BETWEEN_LINES = 60;
    /** Until the JIT has compiled the tracer, the pace says nothing about the time left. */
    private static final double WARM_UP_SECONDS = 2;

    private final Console console;
    private final DoubleSupplier clock;
    private double start = Double.NaN;
    private double nextShowing;
    private double warmTime;
    private double warmFraction;

    /** The clock gives seconds. */
    ProgressDisplay(Console console, DoubleSupplier clock) {
        this.console = console;
        this.clock = clock;
    }

    @Override
    public synchronized void advance(double fraction) {
        if (Double.isNaN(start)) {
            start = clock.getAsDouble();
            nextShowing = console.isTerminal() ? 0 : LEAST_SECONDS_BETWEEN_LINES;
        }
        double elapsed = clock.getAsDouble() - start;
        if (elapsed < WARM_UP_SECONDS) {
            warmTime = elapsed;
            warmFraction = fraction;
        }
        if (elapsed < nextShowing) {
            return;
        }
        String figures = (int) (100 * fraction) + "%" + timeLeft(fraction, elapsed);
        if (console.isTerminal()) {
            int filled = (int) (BAR_WIDTH * fraction);
            console.showStatus("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + figures);
            nextShowing = elapsed + SECONDS_BETWEEN_BARS;
        } else {
            console.say("Rendered " + figures);
            nextShowing =
                    elapsed + Math.min(MOST_SECONDS_BETWEEN_LINES, Math.max(LEAST_SECONDS_BETWEEN_LINES, elapsed / 4));
        }
    }

    private String timeLeft(double fraction, double elapsed) {
        if (fraction <= warmFraction || fraction >= 1) {
            return "";
        }
        double seconds = (1 - fraction) * (elapsed - warmTime) / (fraction - warmFraction);
        return ", " + Units.time(Math.max(SECONDS_BETWEEN_BARS, seconds)) + " left";
    }

    @Override
    public void message(String text) {
        console.say(text);
    }

    @Override
    public synchronized void close() {
        nextShowing = Double.POSITIVE_INFINITY;
        console.showStatus("");
    }
}
