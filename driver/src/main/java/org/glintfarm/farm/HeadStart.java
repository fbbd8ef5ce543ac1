package org.glintfarm.farm;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.plan.ProbeGrid;
import org.glintfarm.scene.Region;

/** In local mode the driver is the executor, so it can get ready to trace while Spark is still starting. */
final class HeadStart {
    private static final int MOST_PROBES = 1000;

    private HeadStart() {}

    /** Builds the frame, and gives the JIT something to compile. What the probes find is thrown away. */
    static Stages.Staged stage(Frame frame, BooleanSupplier sparkIsReady) {
        try {
            Errand.checkHardware();
        } catch (Errand.UnfitException problem) {
            throw Failures.unfit(problem, true);
        }
        Stages.Staged staged = Stages.of(frame.fingerprint(), () -> frame);
        ProbeGrid grid = ProbeGrid.of(frame.spec().region(), 1, MOST_PROBES);
        SplittableRandom random = new SplittableRandom(0);
        for (int left = Math.min(MOST_PROBES, grid.size()); left > 0 && !sparkIsReady.getAsBoolean(); left--) {
            Region block = grid.block(random.nextInt(grid.size()));
            staged.stage().probe(block.x(), block.y());
        }
        return staged;
    }
}
