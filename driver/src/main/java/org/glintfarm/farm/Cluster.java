package org.glintfarm.farm;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.apache.spark.api.java.JavaSparkContext;
import scala.reflect.ClassTag$;
import scala.runtime.AbstractFunction2;
import scala.runtime.BoxedUnit;

/** One render's use of Spark: its jobs, which are named and cancelled together, and its shipments. Thread-safe. */
final class Cluster implements AutoCloseable {
    private final JavaSparkContext spark;
    private final String name;
    private final String group = "glintfarm-" + UUID.randomUUID();
    private final Shipper shipper;
    private final AtomicInteger unfinishedJobs = new AtomicInteger();

    /** Gets each task's reply exactly once, whatever was retried. It runs on the scheduler's thread, and must not wait. */
    interface Replies {
        void accept(int order, byte[][] reply);
    }

    Cluster(JavaSparkContext spark, String name) {
        this.spark = spark;
        this.name = name;
        shipper = Shipper.to(spark);
    }

    Shipper shipper() {
        return shipper;
    }

    /** How many tasks can run at once just now. Spark says 2 while there are no executors. */
    int slots() {
        return Math.max(1, spark.defaultParallelism() / spark.sc().conf().getInt("spark.task.cpus", 1));
    }

    boolean hasExecutors() {
        // The driver is listed as one too.
        return spark.isLocal() || spark.sc().statusTracker().getExecutorInfos().length > 1;
    }

    /** The sum of one job's results at which Spark aborts it. */
    long maxResultSize() {
        long limit = spark.sc().conf().getSizeAsBytes("spark.driver.maxResultSize", "1g");
        return limit > 0 ? limit : Long.MAX_VALUE;
    }

    /**
     * Runs one Spark job with a partition for each order, and waits for it.
     *
     * @param describe what an order was for, in the words of a message about its failure
     */
    void run(String step, Errand errand, List<int[]> orders, Replies replies, IntFunction<String> describe) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        spark.setJobGroup(group, name + ": " + step, false);
        spark.setCallSite(step);
        unfinishedJobs.incrementAndGet();
        try {
            spark.sc()
                    .runJob(
                            spark.parallelize(orders, orders.size())
                                    .setName(step)
                                    .rdd(),
                            errand,
                            new Handler((order, result) -> replies.accept(order, errand.receive(result))),
                            ClassTag$.MODULE$.apply(byte[][].class));
            unfinishedJobs.decrementAndGet();
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failures.ofSparkJob(e, describe, spark.isLocal());
        }
    }

    @Override
    public void close() {
        if (!spark.sc().isStopped()) {
            if (unfinishedJobs.get() > 0) {
                spark.cancelJobGroup(group);
            }
            shipper.close();
        }
    }

    private static final class Handler extends AbstractFunction2<Object, byte[][], BoxedUnit> {
        private final Replies replies;

        Handler(Replies replies) {
            this.replies = replies;
        }

        @Override
        public BoxedUnit apply(Object partition, byte[][] reply) {
            replies.accept((Integer) partition, reply);
            return BoxedUnit.UNIT;
        }
    }
}
