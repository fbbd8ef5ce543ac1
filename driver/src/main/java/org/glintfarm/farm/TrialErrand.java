package org.glintfarm.farm;

import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import org.apache.spark.TaskContext;
import org.glintfarm.checkpoint.Piece;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.Tile;

/** Renders and encodes scattered patches of a frame for a few seconds, to learn what its work and its pixels come to. */
final class TrialErrand extends Errand {
    private static final long serialVersionUID = 1;

    private static final double WARM_UP_SECONDS = 2;
    private static final double ROUND_SECONDS = 1;
    private static final int MOST_ROUNDS = 15;

    /** The JIT has finished once a round is hardly faster than the one before, and hardly any compiling ended in it. */
    private static final double SETTLED_PACE = 0.9;

    private static final long SETTLED_COMPILER_MILLIS = 100;

    private static final int PATCH_SAMPLES = 1 << 17;
    private static final int PATCH_ROWS = 32;
    private static final double GOLDEN_RATIO = 1.618033988749895;

    record Rates(double secondsPerWork, double encodingSecondsPerPixel, double bytesPerPixel) {}

    TrialErrand(Shipment shipment) {
        super(shipment);
    }

    @Override
    byte[][] run(Stages.Staged staged, int[] order, TaskContext task, long started) {
        Trial timed = new Trial(staged, task).runFor(WARM_UP_SECONDS);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double before = timed.secondsPerWork();
            long compiled = compilerMillis();
            timed = new Trial(staged, task).runFor(ROUND_SECONDS);
            if (timed.secondsPerWork() >= SETTLED_PACE * before
                    && compilerMillis() - compiled < SETTLED_COMPILER_MILLIS) {
                break;
            }
        }
        ByteBuffer rates = ByteBuffer.allocate(3 * Double.BYTES);
        rates.putDouble(timed.secondsPerWork());
        rates.putDouble(timed.encodingSeconds / timed.pixels);
        rates.putDouble((double) timed.bytes / timed.pixels);
        return new byte[][] {rates.array()};
    }

    static Rates read(byte[][] reply) {
        ByteBuffer rates = ByteBuffer.wrap(reply[0]);
        return new Rates(rates.getDouble(), rates.getDouble(), rates.getDouble());
    }

    private static long compilerMillis() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }

    /** Not the wall's time, since the JIT's threads compete for the cores during a trial and not during a long job. */
    private static double cpuSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    private static final class Trial {
        private final Stages.Staged staged;
        private final TaskContext task;
        private double tracingSeconds;
        private double encodingSeconds;
        private long work;
        private long pixels;
        private long bytes;

        Trial(Stages.Staged staged, TaskContext task) {
            this.staged = staged;
            this.task = task;
        }

        double secondsPerWork() {
            return tracingSeconds / Math.max(1, work);
        }

        Trial runFor(double seconds) {
            for (int index = 0; tracingSeconds + encodingSeconds < seconds; index++) {
                Region patch = patch(index);
                double start = cpuSeconds();
                Tile tile = staged.stage().render(patch, staged.frame().spec().pixel(), task::isInterrupted);
                tracingSeconds += cpuSeconds() - start;
                work += tile.work();
                pixels += patch.pixels();
                start = cpuSeconds();
                bytes += encodedSize(tile);
                encodingSeconds += cpuSeconds() - start;
            }
            return this;
        }

        /** Leaves out the size of a single pixel's encoding, which is headers that a whole band would have once. */
        private long encodedSize(Tile tile) {
            return encodedSize(tile.region(), tile.pixels()) - encodedSize(new Region(0, 0, 1, 1), tile.pixels());
        }

        private long encodedSize(Region region, byte[] rows) {
            ImageSpec whole = staged.frame().spec();
            ImageSpec spec =
                    new ImageSpec(whole.format(), region, whole.encoding(), whole.dpi(), whole.pixel(), whole.legend());
            return Piece.cut(region, rows, spec).stream()
                    .mapToLong(piece -> piece.length)
                    .sum();
        }

        /** Wide, since formats compress along rows, and spread evenly however many there come to be. */
        private Region patch(int index) {
            Region picture = staged.frame().spec().region();
            int samples = staged.frame().scene().tracing().sampler().samples();
            int width = Math.max(PATCH_ROWS, PATCH_SAMPLES / samples / PATCH_ROWS) & -Region.BLOCK;
            int x = picture.x() + (int) (index * Math.sqrt(2) % 1 * picture.width()) / width * width;
            int y = picture.y() + (int) (index * GOLDEN_RATIO % 1 * picture.height()) / PATCH_ROWS * PATCH_ROWS;
            return picture.intersection(new Region(x, y, width, PATCH_ROWS));
        }
    }
}
