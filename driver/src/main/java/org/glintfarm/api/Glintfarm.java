package org.glintfarm.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.glintfarm.farm.Estimator;
import org.glintfarm.farm.Failures;
import org.glintfarm.farm.Farm;
import org.glintfarm.farm.Session;
import org.glintfarm.image.Video;
import org.glintfarm.report.Estimate;
import org.glintfarm.report.HtmlReport;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.JsonReport;
import org.glintfarm.report.Progress;
import org.glintfarm.report.Tally;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;
import org.jspecify.annotations.Nullable;

/**
 * Renders scenes on Spark.
 *
 * <pre>{@code
 * Glintfarm farm = Glintfarm.on(sparkContext);
 * JobReport report = farm.render(RenderRequest.of("scene.json").output("hdfs:///out/####.png").build(), Progress.SILENT);
 * }</pre>
 *
 * Both methods throw {@link BadInputException} for a fault in the request or its files, and {@link RenderFailedException}
 * for any other failure. Interrupting the calling thread cancels the job and keeps what it has finished.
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

    /** Renders whatever of the request is not finished already. */
    public JobReport render(RenderRequest request, Progress progress) {
        Tally tally = new Tally();
        session.startEarly();
        Commission commission = tally.time(Tally.Phase.LOAD, () -> new Commission(request, storage));
        Location reportFile = request.report() == null ? null : storage.locate(request.report());
        checkDestinations(commission, reportFile);

        List<String> earlyWarnings = commission.shot().warnings();
        earlyWarnings.forEach(progress::message);
        commission.omissions().forEach(progress::message);
        Farm.render(commission.job(), session, tally, progress);
        commission.shot().warnings().stream().skip(earlyWarnings.size()).forEach(progress::message);
        if (commission.isFilm()) {
            encodeFilm(commission, progress);
        }

        JobReport report = tally.report(commission.output().toString());
        if (reportFile != null) {
            write(report, reportFile);
        }
        return report;
    }

    /** What rendering all of the request would take. Writes nothing. */
    public Estimate estimate(RenderRequest request) {
        session.startEarly();
        return Estimator.estimate(new Commission(request, storage).job(), session);
    }

    private void checkDestinations(Commission commission, @Nullable Location reportFile) {
        List<Location> inUse = new ArrayList<>(commission.shot().inputs());
        if (commission.isFilm()) {
            Video.checkAvailable();
            Destinations.check(List.of(commission.output()), inUse, session);
            inUse.add(commission.output());
        }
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

    private void write(JobReport report, Location file) {
        try {
            if (file.extension().equals("html")) {
                file.publish(out -> HtmlReport.write(report, storage, out));
            } else {
                file.publish(out -> JsonReport.write(report, out));
            }
        } catch (IOException e) {
            throw Failures.cannotWrite(file, e);
        }
    }
}
