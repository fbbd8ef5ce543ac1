package org.glintfarm.api;

import java.io.IOException;
import org.glintfarm.farm.Failures;
import org.glintfarm.report.HtmlReport;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.JsonReport;
import org.glintfarm.report.ParquetReport;
import org.glintfarm.report.Tally;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/** A running job's report, in the format that its file's name asks for. */
final class ReportFile implements AutoCloseable {
    private final Location file;
    private final @Nullable ParquetReport tiles;

    ReportFile(Location file, Tally tally) {
        this.file = file;
        try {
            tiles = file.extension().equals("parquet") ? new ParquetReport() : null;
        } catch (IOException e) {
            throw Failures.cannotWrite(file, e);
        }
        tally.logTilesTo(tiles);
    }

    void write(JobReport report) {
        try {
            if (tiles != null) {
                file.publish(tiles::write);
            } else if (file.extension().equals("html")) {
                file.publish(out -> HtmlReport.write(report, file.storage(), out));
            } else {
                file.publish(out -> JsonReport.write(report, out));
            }
        } catch (IOException e) {
            throw Failures.cannotWrite(file, e);
        }
    }

    @Override
    public void close() {
        if (tiles != null) {
            tiles.close();
        }
    }
}
