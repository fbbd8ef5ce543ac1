package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** The threads of one render. The first failure on any of them is the render's failure. */
final class Crew implements AutoCloseable {
    /** Results are encoded and written on these, so that one slow write does not hold up the others. */
    private static final int COLLECTORS = 4;

    private final ExecutorService waiters = Executors.newCachedThreadPool(Threads.named("spark-job"));
    private final ExecutorService collectors = Executors.newFixedThreadPool(COLLECTORS, Threads.named("collect"));
    private final CompletableFuture<Void> outcome = new CompletableFuture<>();

    interface Step {
        void run() throws InterruptedException;
    }

    /** Runs a step that waits for Spark, on a thread of its own. It is interrupted when the render ends. */
    void start(Step step) {
        submit(waiters, step);
    }

    /** The same for a step with a result. */
    <T> CompletableFuture<T> call(Supplier<T> step) {
        return CompletableFuture.supplyAsync(step, waiters);
    }

    /** Queues a step that keeps a result. It runs to its end even if the render fails. */
    void collect(Step step) {
        submit(collectors, step);
    }

    void succeed() {
        outcome.complete(null);
    }

    private void fail(Throwable failure) {
        outcome.completeExceptionally(failure);
    }

    /** Says whether the render succeeded within this time, or throws its failure. */
    boolean await(Duration time) throws InterruptedException {
        try {
            outcome.get(time.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        }
    }

    /** Stops waiting for Spark, and finishes keeping the results that have come. */
    @Override
    public void close() {
        waiters.shutdownNow();
        collectors.shutdown();
        try {
            // One of them may be deep in loading a file, which no interrupt stops.
            waiters.awaitTermination(1, TimeUnit.SECONDS);
            collectors.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void submit(ExecutorService threads, Step step) {
        try {
            threads.execute(() -> {
                try {
                    step.run();
                } catch (InterruptedException e) {
                    fail(new RenderFailedException("interrupted", e));
                } catch (CompletionException e) {
                    fail(requireNonNull(e.getCause()));
                } catch (RuntimeException | Error e) {
                    fail(e);
                }
            });
        } catch (java.util.concurrent.RejectedExecutionException ended) {
            // The render is over, and nobody waits for this.
        }
    }
}
