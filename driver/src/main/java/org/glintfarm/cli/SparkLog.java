package org.glintfarm.cli;

import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;

/** The driver's log from Spark and Hadoop. Executors on a cluster keep theirs. */
final class SparkLog {
    private SparkLog() {}

    static void silence() {
        if (Host.isSubmitted()) {
            Configurator.setAllLevels("", Level.OFF);
        } else {
            // Nothing has logged yet, so Log4j need not start at all.
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
    }
}
