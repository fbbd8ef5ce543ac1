package org.glintfarm.cli;

import java.lang.management.ManagementFactory;
import java.util.List;
import org.glintfarm.api.Destinations;
import org.glintfarm.farm.Session;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;

/** Where this driver runs, and the files that it can reach from there. */
final class Host {
    /** Only asked about its settings, so never started. */
    private final Session session = Session.create(null);

    private final Storage storage = new Storage(session::hadoopConfiguration);

    /** Whether spark-submit started us. It passes its settings as system properties. */
    static boolean isSubmitted() {
        return System.getProperty("spark.submit.deployMode") != null;
    }

    static double secondsSinceStart() {
        return ManagementFactory.getRuntimeMXBean().getUptime() / 1000.0;
    }

    boolean isOnCluster() {
        return session.isDriverOnCluster();
    }

    Storage storage() {
        return storage;
    }

    Location locate(String name) {
        return storage.locate(name);
    }

    /** A file that a command may write: one that will last, and is none of the files in use. */
    Location output(String name, List<Location> inUse) {
        Location output = locate(name);
        Destinations.check(List.of(output), inUse, session);
        return output;
    }
}
