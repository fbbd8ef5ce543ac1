package org.glintfarm.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * While it is open, Ctrl-C and SIGTERM interrupt the thread that opened it, and the JVM waits for that thread to close
 * it. That gives a job the time to cancel its tasks and save what is finished.
 */
final class Interruption implements AutoCloseable {
    /** Hadoop runs its hooks one at a time, highest first. Spark's stop is at 40 and the file systems' at 10. */
    private static final int PRIORITY = 100;

    private static final int PATIENCE_SECONDS = 10;

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean happened;

    /** The farewell runs when the thread has stopped, or has not done so in time. */
    Interruption(Runnable farewell) {
        ShutdownHookManager.get()
                .addShutdownHook(() -> stopWorker(farewell), PRIORITY, PATIENCE_SECONDS + 1L, TimeUnit.SECONDS);
    }

    boolean happened() {
        return happened;
    }

    private void stopWorker(Runnable farewell) {
        if (closed.getCount() == 0) {
            return;
        }
        happened = true;
        worker.interrupt();
        try {
            closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        farewell.run();
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
