package org.glintfarm.farm;

import java.util.ArrayList;
import java.util.List;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.plan.CostMap;
import org.glintfarm.plan.Forecast;
import org.glintfarm.plan.ProbeGrid;
import org.glintfarm.scene.Tracing;

/** Probes a few evenly spaced frames, to learn where a job's work lies. */
final class Survey {
    private static final int MOST_FRAMES = 16;

    /** Probing a frame means loading and building it one more time, so only one in so many is probed. */
    private static final int FRAMES_PER_PROBE = 16;

    private static final int HEAVY_FRAMES_PER_PROBE = 64;

    /** Less than this is not worth a task. */
    private static final int PROBES_PER_TASK = 256;

    private final Cluster cluster;
    private final int fewestProbes;

    /** The counts of one frame's probe. */
    @SuppressWarnings("ArrayRecordComponent") // Filled in as replies come.
    record Probed(ProbeGrid grid, long[] blockWork) {
        CostMap costs() {
            return CostMap.of(grid, blockWork);
        }
    }

    Survey(Cluster cluster, int fewestProbes) {
        this.cluster = cluster;
        this.fewestProbes = fewestProbes;
    }

    /** Of the job's frames from this position on, the first of which is loaded already. */
    Forecast forecast(Job job, int from, Frame first) {
        int frames = job.numbers().size() - from;
        int count = job.probes() > 0
                ? Math.min(job.probes(), frames)
                : frames / (job.framesAreHeavy() ? HEAVY_FRAMES_PER_PROBE : FRAMES_PER_PROBE);
        int[] positions = Forecast.positionsToProbe(frames, Math.max(1, Math.min(MOST_FRAMES, count)));
        Batches batches = Batches.of(positions, position -> position == 0 ? first : job.frameAt(from + position));
        List<CostMap> maps = new ArrayList<>();
        for (Batch batch = batches.next(); !batch.isEmpty(); batch = batches.next()) {
            Shipment shipment = cluster.shipper().ship(batch.frames());
            probe(batch, shipment).forEach(probed -> maps.add(probed.costs()));
            cluster.shipper().release(shipment);
        }
        return new Forecast(maps, frames);
    }

    List<Probed> probe(Batch batch, Shipment shipment) {
        List<Probed> frames = new ArrayList<>();
        List<int[]> orders = new ArrayList<>();
        int slotsPerFrame = (cluster.slots() - 1) / batch.frames().size() + 1;
        for (Frame frame : batch.frames()) {
            Tracing tracing = frame.scene().tracing();
            int samples = tracing.fewestSamples() / tracing.probeSamples();
            ProbeGrid grid = ProbeGrid.of(frame.spec().region(), samples, fewestProbes);
            int tasks = Math.min(slotsPerFrame, grid.size() / PROBES_PER_TASK + 1);
            for (int task = 0; task < tasks; task++) {
                orders.add(ProbeErrand.order(frames.size(), grid, task, tasks));
            }
            frames.add(new Probed(grid, new long[grid.size()]));
        }
        cluster.run(
                "probe " + batch.title(),
                new ProbeErrand(shipment),
                orders,
                (order, reply) -> ProbeErrand.read(
                        reply,
                        orders.get(order),
                        frames.get(orders.get(order)[0]).blockWork()),
                order -> "It was probing frame "
                        + batch.frames().get(orders.get(order)[0]).number());
        return frames;
    }
}
