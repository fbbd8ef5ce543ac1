package org.glintfarm.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileUtil;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.glintfarm.report.JobReport.TileCost;
import org.glintfarm.tile.RayCounts;
import org.jspecify.annotations.Nullable;

/** A row for each tile. They go to a scratch file as they come, so a long job's need no memory. Thread-safe. */
public final class ParquetReport implements AutoCloseable {
    private static final long ROW_GROUP_BYTES = 16 << 20;
    private static final MessageType SCHEMA = MessageTypeParser.parseMessageType("""
            message tile {
              required int32 frame;
              required int32 x;
              required int32 y;
              required int32 width;
              required int32 height;
              required binary executor (UTF8);
              required int32 attempt;
              required double seconds;
              required double finished;
              required int64 rays;
              required int64 camera_rays;
              required int64 shadow_rays;
              required int64 reflection_rays;
              required int64 refraction_rays;
            }""");

    private final Path scratch;
    private final ParquetWriter<Group> writer;
    private @Nullable IOException failure;
    private boolean ended;

    public ParquetReport() throws IOException {
        scratch = Files.createTempDirectory("glintfarm-report-").resolve("tiles.parquet");
        writer = ExampleParquetWriter.builder(new org.apache.hadoop.fs.Path(scratch.toUri()))
                .withType(SCHEMA)
                .withRowGroupSize(ROW_GROUP_BYTES)
                .withCompressionCodec(CompressionCodecName.GZIP)
                .build();
    }

    /** A full disk here is no reason to stop rendering, so it is {@link #write} that fails. */
    synchronized void add(TileCost tile, RayCounts rays, String executor, int attempt, double finished) {
        if (ended || failure != null) {
            return;
        }
        try {
            writer.write(new SimpleGroup(SCHEMA)
                    .append("frame", tile.frame())
                    .append("x", tile.region().x())
                    .append("y", tile.region().y())
                    .append("width", tile.region().width())
                    .append("height", tile.region().height())
                    .append("executor", executor)
                    .append("attempt", attempt)
                    .append("seconds", tile.seconds())
                    .append("finished", finished)
                    .append("rays", rays.camera() + rays.shadow() + rays.reflection() + rays.refraction())
                    .append("camera_rays", rays.camera())
                    .append("shadow_rays", rays.shadow())
                    .append("reflection_rays", rays.reflection())
                    .append("refraction_rays", rays.refraction()));
        } catch (IOException e) {
            failure = e;
        }
    }

    public synchronized void write(OutputStream out) throws IOException {
        end();
        if (failure != null) {
            throw failure;
        }
        Files.copy(scratch, out);
    }

    private void end() {
        if (!ended) {
            ended = true;
            try {
                writer.close();
            } catch (IOException e) {
                failure = e;
            }
        }
    }

    @Override
    public synchronized void close() {
        end();
        FileUtil.fullyDelete(scratch.toFile().getParentFile());
    }
}
