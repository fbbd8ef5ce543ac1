package org.glintfarm.farm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glintfarm.report.Estimate;

/** Tells what a whole job would take, from a dense probe of a few frames and a timed trial of a few patches. */
public final class Estimator {
    private static final int FEWEST_PROBES = 8192;
    private static final int MOST_FRAMES = 8;

    private Estimator() {}

    public static Estimate estimate(Job job, Session session) {
        int frames = job.numbers().size();
        int count = Math.min(frames, MOST_FRAMES);
        Queue<Integer> left = IntStream.range(0, count)
                .mapToObj(index -> (int) ((index + 0.5) * frames / count))
                .collect(Collectors.toCollection(ArrayDeque::new));
        double work = 0;
        double pixels = 0;
        List<TrialErrand.Rates> rates = new ArrayList<>();
        try (Cluster cluster = new Cluster(session.context(), job.name())) {
            while (!left.isEmpty()) {
                Batch batch = Batch.take(() -> Optional.ofNullable(left.poll()).map(job::frameAt));
                Shipment shipment = cluster.shipper().ship(batch.frames());
                for (Survey.Probed probed : new Survey(cluster, FEWEST_PROBES).probe(batch, shipment)) {
                    work += probed.grid().workOf(probed.blockWork());
                    pixels += (double) probed.grid().region().pixels();
                }
                if (rates.isEmpty()) {
                    rates.addAll(trial(cluster, batch, shipment));
                }
                cluster.shipper().release(shipment);
            }
        }
        double seconds = work * mean(rates, TrialErrand.Rates::secondsPerWork)
                + pixels * mean(rates, TrialErrand.Rates::encodingSecondsPerPixel);
        double bytes = pixels * mean(rates, TrialErrand.Rates::bytesPerPixel);
        return new Estimate(frames, seconds * frames / count, Math.round(bytes * frames / count));
    }

    /** Fills the cores as a render would, since a core is slower while its neighbours work. */
    private static List<TrialErrand.Rates> trial(Cluster cluster, Batch batch, Shipment shipment) {
        int tasks = Math.min(cluster.slots(), 8 * MOST_FRAMES);
        int frames = batch.frames().size();
        TrialErrand.Rates[] rates = new TrialErrand.Rates[tasks];
        List<int[]> orders = IntStream.range(0, tasks)
                .mapToObj(task -> new int[] {(int) ((task + 0.5) * frames / tasks)})
                .toList();
        cluster.run(
                "time " + batch.title(),
                new TrialErrand(shipment),
                orders,
                (order, reply) -> rates[order] = TrialErrand.read(reply),
                order -> "It was timing frame "
                        + batch.frames().get(orders.get(order)[0]).number());
        return List.of(rates);
    }

    private static double mean(List<TrialErrand.Rates> rates, ToDoubleFunction<TrialErrand.Rates> rate) {
        return rates.stream().mapToDouble(rate).average().orElseThrow();
    }
}
