package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.table.PackedTables;
import org.glintfarm.table.Tables;
import org.glintfarm.tile.Hardware;
import org.jspecify.annotations.Nullable;

/** The Spark context that jobs run on: the caller's, or our own, which starts only when it is needed. */
public final class Session implements AutoCloseable {

    private static final String DEPLOY_MODE = "spark.submit.deployMode";

    /** A master of another Spark version never answers, and Spark would wait a minute to say only that. */
    private static final Duration MASTER_ANSWERS_WITHIN = Duration.ofSeconds(20);

    private final String master;
    private final @Nullable String deployMode;
    private final @Nullable JavaSparkContext borrowed;
    private @Nullable CompletableFuture<JavaSparkContext> context;
    private @Nullable SparkSession sql;

    private Session(String master, @Nullable String deployMode, @Nullable JavaSparkContext borrowed) {
        this.master = master;
        this.deployMode = deployMode;
        this.borrowed = borrowed;
        context = borrowed == null ? null : CompletableFuture.completedFuture(borrowed);
    }

    /**
     * A context of our own, with the settings of spark-submit if that started us.
     *
     * @param master null for spark-submit's, or else for all of this machine's cores
     */
    public static Session create(@Nullable String master) {
        String chosen = master != null ? master : System.getProperty("spark.master", "local[*]");
        return new Session(chosen, System.getProperty(DEPLOY_MODE), null);
    }

    /** The caller's context, which closing this leaves running. */
    public static Session of(JavaSparkContext context) {
        return new Session(context.master(), context.sc().deployMode(), context);
    }

    /** The caller's session, which is neither stopped nor reconfigured. */
    public static Session of(SparkSession spark) {
        Session session = of(JavaSparkContext.fromSparkContext(spark.sparkContext()));
        session.sql = spark;
        return session;
    }

    /** The context, if others use it too. */
    Optional<SparkContext> borrowed() {
        return Optional.ofNullable(borrowed).map(JavaSparkContext::sc);
    }

    /** Whether tasks run in this JVM. */
    public boolean isLocal() {
        return master.equals("local") || master.startsWith("local[");
    }

    /** Whether the driver itself runs on the cluster, where its disk does not outlast the job. */
    public boolean isDriverOnCluster() {
        // Kubernetes starts it there in client mode.
        return "cluster".equals(deployMode) || Boolean.getBoolean("spark.kubernetes.submitInDriver");
    }

    /** Hadoop's settings with Spark's {@code spark.hadoop.*} over them. This does not start Spark. */
    public Configuration hadoopConfiguration() {
        return borrowed == null
                ? SparkHadoopUtil.get().newConfiguration(new SparkConf())
                : borrowed.hadoopConfiguration();
    }

    /**
     * Starts Spark on another thread, unless that would take a cluster's machines for a job that may not need them, or
     * one of only two cores from loading and building. With two, it starts after those, beside the warm-up.
     */
    public void startEarly() {
        if ((isLocal() && Runtime.getRuntime().availableProcessors() > 2) || isDriverOnCluster()) {
            var unused = start();
        }
    }

    /** Waits for Spark to start. */
    public JavaSparkContext context() {
        boolean mayNeverAnswer = deployMode == null && master.startsWith("spark://");
        try {
            return mayNeverAnswer ? start().get(MASTER_ANSWERS_WITHIN.toSeconds(), TimeUnit.SECONDS) : start().get();
        } catch (TimeoutException e) {
            throw new RenderFailedException(
                    master + " does not answer. If it is running, it is probably not Spark "
                            + org.apache.spark.package$.MODULE$.SPARK_VERSION()
                            + " as this launcher is: submit glintfarm.jar with that cluster's own spark-submit",
                    e);
        } catch (ExecutionException e) {
            String reason = String.valueOf(requireNonNull(e.getCause()).getMessage());
            if (reason.startsWith("Could not parse Master URL") || reason.startsWith("Asked to run locally with")) {
                throw new BadInputException(
                        "--master " + master
                                + ": not a master that this Spark knows; try local[4] or spark://HOST:7077,"
                                + " and use spark-submit for YARN and Kubernetes",
                        e);
            }
            throw new RenderFailedException("Spark could not start: " + reason, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RenderFailedException("stopped while Spark was starting", e);
        }
    }

    /** Starts Spark SQL, which takes seconds, on the context. */
    public SparkSession sql() {
        var unused = context();
        synchronized (this) {
            if (sql == null) {
                sql = SparkSession.builder().getOrCreate();
            }
            return sql;
        }
    }

    /** For one job, with these Datasets of the caller's. Nothing starts until a table has to be read. */
    public PackedTables tables(Map<String, Dataset<Row>> attached) {
        return new PackedTables(() -> new Tables(this::sql, attached), attached.keySet());
    }

    private synchronized CompletableFuture<JavaSparkContext> start() {
        if (context == null) {
            context = CompletableFuture.supplyAsync(
                    () -> new JavaSparkContext(settings()),
                    step -> Threads.named("spark-start").newThread(step).start());
        }
        return context;
    }

    SparkConf settings() {
        SparkConf conf = new SparkConf().setMaster(master).setIfMissing("spark.app.name", "Glintfarm");
        String options = conf.get("spark.executor.extraJavaOptions", "");
        conf.set("spark.executor.extraJavaOptions", (Hardware.jvmOptions() + " " + options).strip());
        // Left unset, this is the number of cores, which the planner needs to know.
        conf.remove("spark.default.parallelism");
        conf.setIfMissing("spark.ui.showConsoleProgress", "false");
        if (!conf.get("spark.sql.catalogImplementation", "").equals("hive")) {
            // Nothing is stored there, but Spark may make the folder, by default in the working directory.
            Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
            conf.setIfMissing("spark.sql.warehouse.dir", "file:" + temporary.toAbsolutePath());
        }

        if (deployMode == null) {
            conf.setIfMissing("spark.ui.enabled", "false");
            if (isLocal()) {
                conf.setIfMissing("spark.driver.host", "127.0.0.1");
            } else {
                conf.setIfMissing("spark.jars", String.join(",", JavaSparkContext.jarOfClass(Session.class)));
            }
        }
        return conf;
    }

    /** Stops our own context, or sees that it stops once it has started. */
    @Override
    public synchronized void close() {
        if (borrowed == null && context != null) {
            CompletableFuture<?> stopped = context.thenAccept(JavaSparkContext::stop);
            if (isDriverOnCluster()) {
                // YARN fails an application that ends without ever having had a context.
                stopped.exceptionally(neverStarted -> null).join();
            }
        }
    }
}
