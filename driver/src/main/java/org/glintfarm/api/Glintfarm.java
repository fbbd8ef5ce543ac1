package org.glintfarm.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.farm.Background;
import org.glintfarm.farm.Estimator;
import org.glintfarm.farm.Failures;
import org.glintfarm.farm.Farm;
import org.glintfarm.farm.Session;
import org.glintfarm.image.Video;
import org.glintfarm.report.Estimate;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Progress;
import org.glintfarm.report.Tally;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;
import org.glintfarm.table.PackedTables;
import org.jspecify.annotations.Nullable;

/**
 * Renders scenes on Spark.
 *
 * <pre>{@code
 * JobReport report = Glintfarm.on(spark).render(RenderRequest.of("scene.json").output("hdfs:///out/####.png").build());
 * }</pre>
 *
 * A job throws {@link BadInputException} for a fault in the request or its files, and {@link RenderFailedException} for
 * any other failure. Interrupting a thread that waits for a job cancels it, and keeps what it has finished. Any number
 * of jobs may run at once.
 */
public final class Glintfarm {
    private final Storage storage;
    private final Session session;

    public Glintfarm(Storage storage, Session session) {
        this.storage = storage;
        this.session = session;
    }

    /** Uses the caller's context and its file systems, and leaves it running. */
    public static Glintfarm on(JavaSparkContext spark) {
        return new Glintfarm(new Storage(spark::hadoopConfiguration), Session.of(spark));
    }

    /** Likewise with the caller's session, whose settings, catalog and views it only reads. */
    public static Glintfarm on(SparkSession spark) {
        Session session = Session.of(spark);
        return new Glintfarm(new Storage(session::hadoopConfiguration), session);
    }

    /** Renders to files whatever of the request is not finished already. */
    public JobReport render(RenderRequest request) {
        return start(request).result();
    }

    public JobReport render(RenderRequest request, Progress progress) {
        return start(request, progress).result();
    }

    /** Begins what {@link #render} does, and returns at once. */
    public Rendering<JobReport> start(RenderRequest request) {
        return start(request, Progress.SILENT);
    }

    public Rendering<JobReport> start(RenderRequest request, Progress progress) {
        return new Rendering<>(session, progress, heard -> run(request, heard).report());
    }

    /**
     * Renders, and gives a row for each frame: its number {@code frame}, its file's {@code path}, and the file's bytes as
     * {@code content}. With a local master the request needs no output.
     */
    public Dataset<Row> frames(RenderRequest request) {
        return startFrames(request).result();
    }

    /** Begins what {@link #frames} does, and returns at once. */
    public Rendering<Dataset<Row>> startFrames(RenderRequest request) {
        return new Rendering<>(session, Progress.SILENT, heard -> {
            Commission done = run(EncodedFrames.readable(request, storage, session), heard)
                    .commission();
            return EncodedFrames.of(done.numbers(), done.imageFiles(), session);
        });
    }

    private record Finished(Commission commission, JobReport report) {}

    private Finished run(RenderRequest request, Progress progress) {
        try (PackedTables tables = session.tables(request.tables())) {
            return run(request, progress, tables);
        }
    }

    private Finished run(RenderRequest request, Progress progress, PackedTables tables) {
        Tally tally = new Tally();
        session.startEarly();
        Commission commission = tally.time(Tally.Phase.LOAD, () -> new Commission(request, storage, tables));
        Location reportFile = request.report() == null ? null : storage.locate(request.report());
        checkDestinations(commission, reportFile);
        try {
            tables.keepNotes(commission.notes());
        } catch (IOException e) {
            throw Failures.cannotWrite(commission.notes(), e);
        }

        try (ReportFile figures = reportFile == null ? null : new ReportFile(reportFile, tally)) {
            produce(commission, tally, progress);
            JobReport report = tally.report(commission.output().toString());
            if (figures != null) {
                figures.write(report);
            }
            return new Finished(commission, report);
        }
    }

    private void produce(Commission commission, Tally tally, Progress progress) {
        List<String> earlyWarnings = commission.shot().warnings();
        earlyWarnings.forEach(progress::message);
        commission.omissions().forEach(progress::message);
        commission.manifest().ifPresent(SweepManifest::withdraw);
        Farm.render(commission.job(), session, tally, progress);
        commission.manifest().ifPresent(SweepManifest::publish);
        commission.shot().warnings().stream().skip(earlyWarnings.size()).forEach(progress::message);
        if (commission.isFilm()) {
            encodeFilm(commission, progress);
        }
    }

    /** What rendering all of the request would take. Writes nothing. */
    public Estimate estimate(RenderRequest request) {
        session.startEarly();
        return new Background<>(session, () -> {
                    try (PackedTables tables = session.tables(request.tables())) {
                        return Estimator.estimate(new Commission(request, storage, tables).job(), session);
                    }
                })
                .result();
    }

    private void checkDestinations(Commission commission, @Nullable Location reportFile) {
        List<Location> inUse = new ArrayList<>(commission.inputs());
        if (commission.isFilm()) {
            Video.checkAvailable();
            Destinations.check(List.of(commission.output()), inUse, session);
            inUse.add(commission.output());
        }
        commission.manifest().map(SweepManifest::file).ifPresent(manifest -> {
            Destinations.check(List.of(manifest), inUse, session);
            inUse.add(manifest);
        });
        List<Location> images = commission.imageFiles();
        Destinations.check(images, inUse, session);
        if (reportFile != null) {
            inUse.addAll(images);
            Destinations.check(List.of(reportFile), inUse, session);
        }
    }

    private static void encodeFilm(Commission commission, Progress progress) {
        progress.message("encoding " + commission.output());
        try {
            Video.encode(commission.imageFiles(), commission.shot().fps(), commission.output());
        } catch (IOException e) {
            throw Failures.cannotWrite(commission.output(), e);
        }
    }
}
