package org.glintfarm.farm;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.glintfarm.plan.Capacity;
import org.glintfarm.plan.Planner;
import org.glintfarm.plan.Task;

/**
 * Runs planned tasks as a series of Spark jobs. Each is small enough for {@code spark.driver.maxResultSize}, and starts
 * while those before it still run, so that no core waits between them. One thread submits.
 */
final class Waves {
    private final Cluster cluster;
    private final Crew crew;
    private final Pace pace;
    private final long resultBytes;
    private final Allowance results;
    private final Semaphore collected = new Semaphore(0);
    private int underWay;

    /** The driver's side of the tasks of one batch. */
    interface Collector {
        void collect(Task task, byte[][] reply);

        /** What the task was for, in the words of a message about its failure. */
        String describe(Task task);

        /** Called once, when every task has been collected. */
        void finish();
    }

    /** {@code resultBytes} bounds the results that have been asked for and not yet collected. */
    Waves(Cluster cluster, Crew crew, Pace pace, long resultBytes) {
        this.cluster = cluster;
        this.crew = crew;
        this.pace = pace;
        this.resultBytes = resultBytes;
        results = new Allowance(resultBytes);
    }

    /** Returns once all of the planner's tasks are submitted, which means waiting for room. */
    void submit(String title, Planner planner, Errand errand, Collector collector) throws InterruptedException {
        AtomicInteger unfinished = new AtomicInteger(1);
        Runnable countDown = () -> {
            if (unfinished.decrementAndGet() == 0) {
                collector.finish();
            }
        };
        for (List<Task> wave = plan(planner); !wave.isEmpty(); wave = plan(planner)) {
            List<Task> tasks = wave;
            for (Task task : tasks) {
                results.take(task.rawBytes());
            }
            underWay += tasks.size();
            unfinished.addAndGet(tasks.size());
            crew.start(() -> cluster.run(
                    "trace " + title + ", " + tasks.size() + (tasks.size() == 1 ? " tile" : " tiles"),
                    errand,
                    tasks.stream().map(TraceErrand::order).toList(),
                    (order, reply) -> crew.collect(() -> {
                        collector.collect(tasks.get(order), reply);
                        countDown.run();
                        results.giveBack(tasks.get(order).rawBytes());
                        collected.release();
                    }),
                    order -> collector.describe(tasks.get(order))));
        }
        countDown.run();
    }

    /** Waits until every task has been collected. */
    void drain() throws InterruptedException {
        awaitAtMost(0);
    }

    boolean isIdle() {
        return underWay == collected.availablePermits();
    }

    /** Waits until no task is left that waits for a core. */
    void awaitLastTasks() throws InterruptedException {
        awaitAtMost(cluster.slots());
    }

    /** Plans as late as it can, since the cluster may grow and its pace becomes known. */
    private List<Task> plan(Planner planner) throws InterruptedException {
        awaitAtMost(capacity().waveTasks());
        return planner.nextWave(capacity());
    }

    private Capacity capacity() {
        return new Capacity(cluster.slots(), pace.secondsPerWork(), resultBytes, cluster.maxResultSize());
    }

    private void awaitAtMost(int tasks) throws InterruptedException {
        int excess = Math.max(0, underWay - tasks);
        collected.acquire(excess);
        underWay -= excess;
    }
}
