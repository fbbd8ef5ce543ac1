package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work on a thread of its own. Spark keeps job groups and tags by thread and hands them down to new threads, so the
 * caller's stay as they are, and one tag marks every Spark job of this work, those that read tables too.
 */
public final class Background<T> {
    private final String tag = "glintfarm-" + UUID.randomUUID();
    private final Session session;
    private final Thread thread;
    private volatile boolean cancelled;
    private volatile @Nullable T result;
    private volatile @Nullable Throwable failure;

    public Background(Session session, Supplier<T> work) {
        this.session = session;
        thread = Threads.named("render").newThread(() -> run(work));
        thread.start();
    }

    private void run(Supplier<T> work) {
        try {
            session.borrowed().ifPresent(spark -> spark.addJobTag(tag));
            result = work.get();
        } catch (Throwable e) { // Scala throws checked exceptions without declaring them.
            failure = cancelled ? Failures.stopped(e) : e;
        } finally {
            cancelSparkJobs();
        }
    }

    public synchronized void cancel() {
        // Only once, since a second interrupt would break off the saving of finished work.
        if (!cancelled) {
            cancelled = true;
            thread.interrupt();
        }
    }

    private void cancelSparkJobs() {
        session.borrowed().filter(spark -> !spark.isStopped()).ifPresent(spark -> spark.cancelJobsWithTag(tag));
    }

    public boolean endsWithin(long milliseconds) throws InterruptedException {
        TimeUnit.MILLISECONDS.timedJoin(thread, milliseconds);
        return !thread.isAlive();
    }

    /** An interrupt cancels the work, and the wait goes on until that has tidied up. */
    public T result() {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
                cancel();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        Throwable thrown = failure;
        if (thrown == null) {
            return requireNonNull(result);
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        throw thrown instanceof RuntimeException unchecked
                ? unchecked
                : new RenderFailedException(thrown.toString(), thrown);
    }
}
