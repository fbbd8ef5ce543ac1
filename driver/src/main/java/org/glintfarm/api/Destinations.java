package org.glintfarm.api;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.glintfarm.farm.Session;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Location;

/** Checks, before any work, the files that a command is going to write. */
public final class Destinations {
    /** Links are found by asking about each pair of files; a long sequence is compared by name only. */
    private static final int MOST_PAIRS = 100_000;

    private Destinations() {}

    /**
     * Refuses files that would not last, can't be written, or are in use.
     *
     * @param files all in one folder
     * @param inUse the files that the command reads, or writes for another purpose
     */
    public static void check(List<Location> files, List<Location> inUse, Session session) {
        Location first = files.get(0);
        if (first.isLocal() && session.isDriverOnCluster()) {
            throw new BadInputException(first + ": in cluster mode a local file vanishes with the driver's container;"
                    + " write to a URI such as hdfs:///renders/" + first.name());
        }
        try {
            Set<Location> used = Set.copyOf(inUse);
            boolean followLinks = first.isLocal() && (long) files.size() * inUse.size() <= MOST_PAIRS;
            for (Location file : files) {
                if (used.contains(file) || (followLinks && isReachedByLink(file, inUse))) {
                    throw new BadInputException(
                            file + ": this command also reads or writes that file; choose another name");
                }
            }
        } catch (IOException e) {
            throw new BadInputException(first + ": cannot write: " + IoFailure.reason(e), e);
        }
        first.checkWritable();
    }

    private static boolean isReachedByLink(Location file, List<Location> inUse) throws IOException {
        if (file.exists()) {
            for (Location other : inUse) {
                if (file.isSameFile(other)) {
                    return true;
                }
            }
        }
        return false;
    }
}
