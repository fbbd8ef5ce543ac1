package org.glintfarm.api;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.glintfarm.farm.RenderFailedException;
import org.glintfarm.farm.Session;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;

/** Finished frames as a Dataset. Tasks read their files when it is used, so no memory holds them all. */
final class EncodedFrames {
    private static final long PARTITION_BYTES = 32 << 20;

    private EncodedFrames() {}

    /** The request, with an output that tasks can read. */
    static RenderRequest readable(RenderRequest request, Storage storage, Session session) {
        String output = request.output();
        if (!session.isLocal() && (output == null || storage.locate(output).isLocal())) {
            throw new BadInputException("a Dataset's frames are kept in files that the executors must reach; give the"
                    + " request an output such as hdfs:///renders/####.png");
        }
        // Spark deletes this folder when it stops.
        return output != null
                ? request
                : request.writingTo(SparkFiles.getRootDirectory() + "/glintfarm-" + UUID.randomUUID() + "/####.png");
    }

    static Dataset<Row> of(List<Integer> numbers, List<Location> files, Session session) {
        List<Row> stored = IntStream.range(0, files.size())
                .mapToObj(at -> RowFactory.create(numbers.get(at), files.get(at).toString()))
                .toList();
        long wanted = Math.max(session.context().defaultParallelism(), roughBytes(files) / PARTITION_BYTES);
        SerializableConfiguration hadoop = new SerializableConfiguration(session.hadoopConfiguration());
        JavaRDD<Row> rows = session.context()
                .parallelize(stored, (int) Math.min(files.size(), wanted))
                .map(row -> withContent(row, new Storage(hadoop::value)));
        StructType columns = new StructType()
                .add("frame", DataTypes.IntegerType, false)
                .add("path", DataTypes.StringType, false)
                .add("content", DataTypes.BinaryType, false);
        return session.sql().createDataFrame(rows, columns);
    }

    private static long roughBytes(List<Location> files) {
        Location sample = files.get(files.size() / 2);
        try {
            return sample.length() * files.size();
        } catch (IOException e) {
            throw new RenderFailedException(sample + ": cannot read: " + IoFailure.reason(e), e);
        }
    }

    private static Row withContent(Row frame, Storage storage) throws IOException {
        try (InputStream in = storage.locate(frame.getString(1)).open()) {
            return RowFactory.create(frame.getInt(0), frame.getString(1), in.readAllBytes());
        }
    }
}
