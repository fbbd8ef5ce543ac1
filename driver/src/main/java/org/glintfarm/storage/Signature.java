package org.glintfarm.storage;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/**
 * The part of a working file's name that says who wrote it: {@code HOST_PROCESS_TIME_UUID}. No two files share one, and
 * a later job can tell whether the writer may still need its file.
 */
public final class Signature {
    /** A regular expression for one. */
    public static final String FORM = "\\p{XDigit}+_\\d{1,18}_\\d{1,12}_[-\\p{XDigit}]{36}";

    /** A job on another machine can't be seen, so its files are left for this long. */
    private static final Duration PRESUMED_DEAD = Duration.ofDays(7);

    private static final String HOST = Integer.toHexString(hostName().hashCode());

    private Signature() {}

    public static String next() {
        return HOST + "_" + ProcessHandle.current().pid() + "_" + Instant.now().getEpochSecond() + "_"
                + UUID.randomUUID();
    }

    /** Whether the process that made this signature has ended. */
    public static boolean isAbandoned(String signature) {
        String[] parts = signature.split("_", -1);
        boolean ended = parts[0].equals(HOST)
                && ProcessHandle.of(Long.parseLong(parts[1])).isEmpty();
        return ended
                || Instant.ofEpochSecond(Long.parseLong(parts[2]))
                        .plus(PRESUMED_DEAD)
                        .isBefore(Instant.now());
    }

    private static String hostName() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException unresolved) {
            return String.valueOf(unresolved.getMessage()); // which holds the name
        }
    }
}
