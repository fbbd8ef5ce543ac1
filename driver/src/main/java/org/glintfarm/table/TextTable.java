package org.glintfarm.table;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * CSV or JSON files, cut into slices for tasks. Spark's own readers can't pass over a title, and drop rows without a word
 * after an open quote or a second JSON value.
 */
final class TextTable {
    private static final int MOST_TASKS = 10_000;

    /** Gives a slice's records in order, and then null. */
    interface Records<T> extends Closeable {
        @Nullable
        T next() throws IOException;
    }

    interface Opener<T> extends Serializable {
        Records<T> open(Slice slice, Configuration settings) throws IOException;
    }

    private final SparkSession spark;
    private final Configuration settings;
    private final List<Slice> files = new ArrayList<>();

    TextTable(SparkSession spark, Listing listing) throws IOException {
        this.spark = spark;
        settings = listing.settings();
        boolean travels = travelsWithTasks(spark, listing);
        for (FileStatus file : listing.files()) {
            byte[] content = travels ? contentOf(file.getPath()) : null;
            long length = file.getLen();
            files.add(new Slice(
                    listing.nameOf(file), file.getPath(), length, 0, length, listing.labelsOf(file), content));
        }
    }

    /** Executors need no way to the files of a small table. */
    static boolean travelsWithTasks(SparkSession spark, Listing listing) {
        return listing.format() != Format.PARQUET && listing.bytes() <= sliceBytes(spark);
    }

    /** Text takes far longer to parse than the Parquet that Spark's setting is sized for. */
    private static long sliceBytes(SparkSession spark) {
        return Math.max(1, spark.sessionState().conf().filesMaxPartitionBytes() / 8);
    }

    private byte[] contentOf(Path path) throws IOException {
        try (InputStream in = path.getFileSystem(settings).open(path)) {
            return in.readAllBytes();
        }
    }

    Slice firstFile() {
        return files.get(0);
    }

    /** @param isLineByLine whether a file that starts so has a record on each line, and so can be cut */
    <T> JavaRDD<T> records(Predicate<String> isLineByLine, Opener<T> opener) throws IOException {
        long step = sliceBytes(spark);
        List<Slice> slices = new ArrayList<>();
        for (Slice file : files) {
            if (file.length() > step && file.isSeekable(settings) && isLineByLine.test(file.head(settings))) {
                for (long start = 0; start < file.length(); start += step) {
                    slices.add(file.between(start, Math.min(start + step, file.length())));
                }
            } else {
                slices.add(file);
            }
        }
        SerializableConfiguration shipped = new SerializableConfiguration(settings);
        return JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(slices.stream().map(Parcels::pack).toList(), Math.min(slices.size(), MOST_TASKS))
                .flatMap(slice -> iterate(opener.open(Parcels.unpack(slice, Slice.class), shipped.value())));
    }

    private static <T> Iterator<T> iterate(Records<T> records) {
        TaskCompletionListener closer = task -> IOUtils.closeQuietly(records);
        TaskContext.get().addTaskCompletionListener(closer);
        return Stream.generate(() -> nextOf(records))
                .takeWhile(Objects::nonNull)
                .iterator();
    }

    private static <T> @Nullable T nextOf(Records<T> records) {
        try {
            return records.next();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
