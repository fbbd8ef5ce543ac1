package org.glintfarm.farm;

import java.util.concurrent.ThreadFactory;

/** Makes the job's threads: daemons, so that none keeps a failed job's process alive. */
final class Threads {
    private Threads() {}

    static ThreadFactory named(String purpose) {
        return step -> {
            Thread thread = new Thread(step, "glintfarm-" + purpose);
            thread.setDaemon(true);
            return thread;
        };
    }
}
