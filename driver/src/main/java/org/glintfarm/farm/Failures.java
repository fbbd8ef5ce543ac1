package org.glintfarm.farm;

import java.io.IOException;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Location;

/** Puts failures into words that say what to do about them. */
public final class Failures {
    private static final Pattern FAILED_TASK = Pattern.compile("Task (\\d+) in stage \\S+ failed (\\d+) times");
    private static final Pattern LOST_TASK = Pattern.compile("Lost task [^\\n]*?\\): ([^\\n]*)");

    /** Spark's executors exit with 52 when their heap is full; the kernel and YARN kill those that outgrow a container. */
    private static final Pattern HEAP_FULL = Pattern.compile("OutOfMemoryError|(code|status):? 52\\b");

    private static final Pattern CONTAINER_FULL = Pattern.compile("OOMKilled|memory limits");
    private static final String DRIVER_MEMORY = "raise -Xmx in JAVA_OPTS, or spark-submit's --driver-memory";

    private Failures() {}

    public static RenderFailedException cannotWrite(Location file, IOException failure) {
        return new RenderFailedException(file + ": cannot write: " + IoFailure.reason(failure), failure);
    }

    static RenderFailedException stopped(Throwable cause) {
        return new RenderFailedException("stopped; run the same command again to go on from the finished work", cause);
    }

    static RenderFailedException unfit(Errand.UnfitException problem, boolean local) {
        String where = local
                ? "Give JVM flags to java itself, to the launcher in JAVA_OPTS, to spark-submit as --driver-java-options,"
                        + " or to PySpark as spark.driver.extraJavaOptions"
                : "Give executors JVM flags with --conf spark.executor.extraJavaOptions=FLAGS";
        return new RenderFailedException(
                (local ? "this JVM" : "an executor") + " cannot trace: " + problem.getMessage() + "\n" + where,
                problem);
    }

    /** Spark names the task that made it give up only in the text of its exception. */
    static RenderFailedException ofSparkJob(Exception failure, IntFunction<String> describe, boolean local) {
        if (failure.getCause() instanceof Errand.UnfitException problem) {
            return unfit(problem, local);
        }
        String text = String.valueOf(failure.getMessage());
        Matcher task = FAILED_TASK.matcher(text);
        Matcher lost = LOST_TASK.matcher(text);
        if (!task.find() || !lost.find()) {
            return new RenderFailedException(
                    "Spark stopped the job: " + text.lines().findFirst().orElse(""), failure);
        }
        String attempts = task.group(2).equals("1") ? "" : " " + task.group(2) + " times";
        return new RenderFailedException(
                "a task failed" + attempts + ": " + lost.group(1) + "\n" + memoryAdvice(text, local)
                        + describe.apply(Integer.parseInt(task.group(1))),
                failure);
    }

    private static String memoryAdvice(String text, boolean local) {
        if (HEAP_FULL.matcher(text).find()) {
            return "It ran out of memory: " + (local ? DRIVER_MEMORY : "raise spark.executor.memory") + "\n";
        }
        return CONTAINER_FULL.matcher(text).find() ? "It ran out of memory: raise spark.executor.memoryOverhead\n" : "";
    }
}
