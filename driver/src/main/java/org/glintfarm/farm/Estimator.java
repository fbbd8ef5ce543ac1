package org.glintfarm.farm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.glintfarm.report.Estimate;

/** Tells what a whole job would take, from a dense probe of a few frames and a timed trial of a few patches. */
public final class Estimator {
    private static final int FEWEST_PROBES = 8192;
    private static final int MOST_FRAMES = 8;

    private static final int MOST_TRIALS = 64;

    private Estimator() {}

    public static Estimate estimate(Job job, Session session) {
        int frames = job.numbers().size();
        int count = Math.min(frames, MOST_FRAMES);
        Batches batches = Batches.of(middles(frames, count), job::frameAt);
        double work = 0;
        double pixels = 0;
        List<TrialErrand.Rates> rates = new ArrayList<>();
        try (Cluster cluster = new Cluster(session.context(), job.name())) {
            for (Batch batch = batches.next(); !batch.isEmpty(); batch = batches.next()) {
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
        int tasks = Math.min(cluster.slots(), MOST_TRIALS);
        TrialErrand.Rates[] rates = new TrialErrand.Rates[tasks];
        List<int[]> orders = Arrays.stream(middles(batch.frames().size(), tasks))
                .mapToObj(frame -> new int[] {frame})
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

    /** The middle of each of so many equal parts of a sequence. */
    private static int[] middles(int length, int parts) {
        return IntStream.range(0, parts)
                .map(part -> (int) ((part + 0.5) * length / parts))
                .toArray();
    }

    private static double mean(List<TrialErrand.Rates> rates, ToDoubleFunction<TrialErrand.Rates> rate) {
        return rates.stream().mapToDouble(rate).average().orElseThrow();
    }
}
