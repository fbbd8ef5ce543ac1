package org.glintfarm.cli;

import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.filter.DenyAllFilter;

/** The driver's log from Spark and Hadoop. Executors on a cluster keep theirs. */
final class SparkLog {
    private SparkLog() {}

    static void silence() {
        if (Host.isSubmitted()) {
            // Setting a level would not last: Spark configures Log4j again as its context starts.
            LoggerContext log4j = LoggerContext.getContext(false);
            log4j.addPropertyChangeListener(change -> denyAll(log4j));
            denyAll(log4j);
        } else {
            // Nothing has logged yet, so Log4j need not start at all.
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
            // Netty turns to Log4j when SLF4J is off.
            System.setProperty(
                    "log4j2.loggerContextFactory", "org.apache.logging.log4j.simple.SimpleLoggerContextFactory");
            System.setProperty("log4j2.simplelogLevel", "OFF");
        }
    }

    private static void denyAll(LoggerContext log4j) {
        log4j.getConfiguration().addFilter(DenyAllFilter.newBuilder().build());
    }
}
