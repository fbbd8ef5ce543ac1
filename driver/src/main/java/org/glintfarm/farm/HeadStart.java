package org.glintfarm.farm;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.plan.ProbeGrid;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.Stage;

/** In local mode the driver is the executor, so it can get ready to trace while Spark is still starting. */
final class HeadStart {
    private static final int MOST_PROBES = 2000;

    private HeadStart() {}

    static Stage build(Frame frame) {
        try {
            Errand.checkHardware();
        } catch (Errand.UnfitException problem) {
            throw Failures.unfit(problem, true);
        }
        return Stages.of(frame.fingerprint(), () -> frame).stage();
    }

    /** Gives the JIT something to compile, only for as long as we would wait anyway. The results are thrown away. */
    static void warmUp(Stage stage, ImageSpec spec, BooleanSupplier sparkIsReady) {
        ProbeGrid grid = ProbeGrid.of(spec.region(), 1, MOST_PROBES);
        ToLongFunction<Region> probe = stage.probe(spec.pixel());
        SplittableRandom random = new SplittableRandom(0);
        for (int left = Math.min(MOST_PROBES, grid.size()); left > 0 && !sparkIsReady.getAsBoolean(); left--) {
            var unused = probe.applyAsLong(grid.block(random.nextInt(grid.size())));
        }
    }
}
