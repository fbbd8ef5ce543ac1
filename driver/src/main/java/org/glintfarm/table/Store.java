package org.glintfarm.table;

import static org.apache.spark.sql.functions.lit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.ShuffleDependency;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.glintfarm.document.Place;
import org.glintfarm.load.TableReader;
import org.glintfarm.load.TableReader.Kind;
import org.glintfarm.load.TableSummary;
import scala.Tuple2;
import scala.collection.Seq;

/**
 * A table's numbers, scanned once and left in a shuffle's files on the executors' disks, from which any frame can be
 * fetched alone. Spark scans again whatever is lost with an executor.
 */
final class Store implements AutoCloseable {
    private final Place place;
    private final int width;
    private final Shelves shelves;
    private final JavaPairRDD<Integer, byte[]> shuffled;
    private final JavaRDD<byte[]> blocks;
    private final Inventory inventory;

    Store(Dataset<Row> rows, TableReader.Selection selection, Place place) {
        this.place = place;
        width = selection.columns().size();
        shelves = selection.frame() == null ? Shelves.STILL : Shelves.ANIMATED;
        shuffled = Faults.reading(place, () -> shuffle(rows, selection, shelves, place));
        blocks = shuffled.values();
        inventory = Faults.reading(place, () -> takeStock(blocks, width));
    }

    private static JavaPairRDD<Integer, byte[]> shuffle(
            Dataset<Row> rows, TableReader.Selection selection, Shelves shelves, Place place) {
        String frame = selection.frame();
        Column[] numbers = Stream.concat(
                        selection.columns().stream()
                                .map(column ->
                                        Columns.number(rows, column.name().strip(), place)),
                        Stream.of(frame == null ? lit(0.0) : Columns.number(rows, frame.strip(), place)))
                .toArray(Column[]::new);
        Kind[] kinds =
                selection.columns().stream().map(TableReader.Column::kind).toArray(Kind[]::new);
        JavaRDD<Tuple2<Integer, byte[]>> packed = rows.select(numbers)
                .queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitionsWithIndex((partition, some) -> new Packer(some, kinds, shelves, partition), false);
        return JavaPairRDD.fromJavaRDD(packed).partitionBy(new HashPartitioner(shelves.partitions()));
    }

    private static Inventory takeStock(JavaRDD<byte[]> blocks, int width) {
        JavaRDD<byte[]> sums = blocks.mapPartitions(parts -> sum(parts, width));
        return Parcels.unpack(sums.collectPartitions(new int[] {Shelves.INVENTORY})[0].get(0), Inventory.class);
    }

    private static Iterator<byte[]> sum(Iterator<byte[]> inventories, int width) {
        Inventory sum = new Inventory(width);
        inventories.forEachRemaining(bytes -> sum.plus(Parcels.unpack(bytes, Inventory.class)));
        return List.of(Parcels.pack(sum)).iterator();
    }

    TableSummary summary() {
        return inventory.summary();
    }

    /** In as few Spark jobs as {@code spark.driver.maxResultSize} allows. */
    float[] rows(double frame) {
        long[] counts = inventory.rowsOf(frame);
        int[] partitions = IntStream.range(0, counts.length)
                .filter(shelf -> counts[shelf] > 0)
                .map(shelf -> shelves.partition(frame, shelf))
                .toArray();
        long largest = Arrays.stream(counts).max().orElse(1) * width * Float.BYTES;
        long limit = blocks.context().getConf().getSizeAsBytes("spark.driver.maxResultSize", "1g");
        int atOnce = (int) Math.max(1, Math.min(Shelves.PER_FRAME, limit == 0 ? Long.MAX_VALUE : limit / 2 / largest));

        JavaRDD<byte[]> ofFrame = blocks.filter(block -> Block.frame(block) == frame);
        List<byte[]> fetched = new ArrayList<>();
        for (int from = 0; from < partitions.length; from += atOnce) {
            int[] some = Arrays.copyOfRange(partitions, from, Math.min(partitions.length, from + atOnce));
            Faults.reading(place, () -> Arrays.asList(ofFrame.collectPartitions(some)))
                    .forEach(fetched::addAll);
        }
        return RowOrder.sorted(fetched, width);
    }

    /** Deletes this shuffle's files. Any further up may be the caller's, and are left to Spark. */
    @Override
    public void close() {
        SparkContext spark = shuffled.context();
        if (!spark.isStopped() && spark.cleaner().isDefined()) {
            // Spark prints a stack trace if it is stopped while the files are still going.
            spark.cleaner().get().doCleanupShuffle(shuffleId(), /* blocking= */ true);
        }
    }

    /** By reflection, since the method's signature depends on the version of Scala. */
    private int shuffleId() {
        try {
            Seq<?> dependencies = (Seq<?>) RDD.class.getMethod("dependencies").invoke(shuffled.rdd());
            return ((ShuffleDependency<?, ?, ?>) dependencies.head()).shuffleId();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
