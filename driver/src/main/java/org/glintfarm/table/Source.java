package org.glintfarm.table;

import org.glintfarm.storage.Location;

/**
 * Where a table is: an attached Dataset if one has this name, a catalog's table if the name is {@code catalog:NAME},
 * and otherwise the files at the location.
 *
 * @param name as the user wrote it
 * @param location the name taken as a file, a folder or a glob
 */
public record Source(String name, Location location) {
    private static final String CATALOG = "catalog:";

    /** A table named on the command line. */
    public static Source of(Location location) {
        return new Source(location.toString(), location);
    }

    public boolean isInCatalog() {
        return name.startsWith(CATALOG);
    }

    String catalogName() {
        return name.substring(CATALOG.length());
    }
}
