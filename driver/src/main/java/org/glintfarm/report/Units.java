package org.glintfarm.report;

import java.util.List;
import java.util.Locale;

/** Times, sizes and counts as people read them. */
public final class Units {
    private static final List<String> BYTE_UNITS = List.of("kB", "MB", "GB", "TB");

    private Units() {}

    public static String time(double seconds) {
        if (seconds < 0.1) {
            return Math.round(seconds * 1000) + " ms";
        }
        long whole = Math.round(seconds);
        if (whole < 60) {
            return String.format(Locale.ROOT, "%.1f s", seconds);
        }
        return whole < 3600
                ? whole / 60 + " min " + whole % 60 + " s"
                : whole / 3600 + " h " + whole / 60 % 60 + " min";
    }

    public static String bytes(long bytes) {
        double size = bytes / 1000.0;
        int unit = 0;
        while (size >= 1000 && unit + 1 < BYTE_UNITS.size()) {
            size /= 1000;
            unit++;
        }
        return String.format(Locale.ROOT, "%.1f %s", size, BYTE_UNITS.get(unit));
    }

    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
