package org.glintfarm.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The least that a Spark program can do, started as quickly as Spark allows: the floor under a small render. */
public final class EmptySparkJob {
    private EmptySparkJob() {}

    public static void main(String[] args) {
        SparkConf settings = new SparkConf()
                .setMaster("local[*]")
                .setAppName("empty")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            spark.parallelize(List.of(1, 2), 2).count();
        }
    }

    /** The median seconds of this program, with a class data archive of its own. */
    static double time(Stopwatch stopwatch) throws IOException, InterruptedException {
        // Only classes from jars can be archived.
        String jar = stopwatch.folder().resolve("empty.jar").toString();
        Path bin = Path.of(System.getProperty("java.home"), "bin");
        stopwatch.time(List.of(bin.resolve("jar").toString(), "cf", jar, "-C", "driver/target/test-classes", "."), "");
        Function<List<String>, List<String>> java = options -> Stream.of(
                        List.of(
                                bin.resolve("java").toString(),
                                "@scripts/lib/spark.options",
                                "-XX:+UseParallelGC",
                                "-XX:MetaspaceSize=256m"),
                        options,
                        List.of("-cp", jar + ":driver/target/spark/jars/*", EmptySparkJob.class.getName()))
                .flatMap(List::stream)
                .toList();
        Path classes = stopwatch.folder().resolve("empty.txt");
        String archive = "-XX:SharedArchiveFile=" + stopwatch.folder().resolve("empty.jsa");
        stopwatch.time(java.apply(List.of("-XX:DumpLoadedClassList=" + classes)), "");
        stopwatch.time(java.apply(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + classes, archive)), "");
        double[] seconds = new double[stopwatch.repeats()];
        for (int run = 0; run < seconds.length; run++) {
            seconds[run] = stopwatch.time(java.apply(List.of(archive)), "");
        }
        Arrays.sort(seconds);
        return seconds[seconds.length / 2];
    }
}
