package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.glintfarm.checkpoint.Draft;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.plan.CostMap;
import org.glintfarm.plan.Forecast;
import org.glintfarm.plan.Planner;
import org.glintfarm.plan.Task;
import org.glintfarm.plan.Unfinished;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Progress;
import org.glintfarm.report.Tally;
import org.glintfarm.tile.Stage;
import org.jspecify.annotations.Nullable;

/** Takes a job's frames through their steps: prepare, probe, and then for each batch ship, plan and submit. */
final class Foreman implements AutoCloseable {
    private static final int FEWEST_PROBES = 64;

    /** Results on their way, and the scenes of frames under way, may each take this part of the heap. */
    private static final int HEAP_PER_BYTE = 4;

    private static final int PATIENCE_SECONDS = 15;

    private final Job job;
    private final Session session;
    private final Crew crew;
    private final Intake intake;
    private final Tally tally;
    private final Progress progress;
    private final Pace pace;
    private final long memory = Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE;
    private final Allowance scenes = new Allowance(memory);
    private final AtomicReference<@Nullable Long> preparingSince = new AtomicReference<>();
    private volatile @Nullable Cluster joined;
    private volatile boolean closed;

    Foreman(Job job, Session session, Crew crew, Intake intake, Tally tally, Progress progress) {
        this.job = job;
        this.session = session;
        this.crew = crew;
        this.intake = intake;
        this.tally = tally;
        this.progress = progress;
        pace = new Pace(progress);
    }

    void run() throws InterruptedException {
        Intake.Delivery delivery = tally.time(Tally.Phase.LOAD, intake::next);
        Batch batch = delivery.batch();
        if (batch.isEmpty()) {
            return;
        }
        Frame first = batch.frames().get(0);
        scenes.take(batch.weight());
        Shipment shipment = session.isLocal() ? prepareHere(batch) : prepareOnExecutors(batch);
        Cluster cluster = requireNonNull(joined);

        progress.advance(0);
        tally.traceStarts(first.number());
        int start = delivery.positionOf(first);
        Forecast forecast = job.tile() > 0
                ? new Forecast(
                        List.of(CostMap.even(first.spec().region())),
                        job.numbers().size() - start)
                : new Survey(cluster, FEWEST_PROBES).forecast(job, start, first);
        Waves waves = new Waves(cluster, crew, pace, memory);
        while (true) {
            Supplier<Intake.Delivery> following = job.framesAreHeavy() ? loadAhead(waves) : intake::next;
            submit(delivery, shipment, forecast, start, cluster, waves);
            delivery = following.get();
            if (delivery.batch().isEmpty()) {
                waves.drain();
                return;
            }
            scenes.take(delivery.batch().weight());
            shipment = cluster.shipper().ship(delivery.batch().frames());
        }
    }

    /**
     * Starts on the batch after the one in hand. Spark serves jobs in order, so a table's rows must be asked for before
     * that one's tiles, or they would come only as the cores fall idle. Hence this holds it back while they have work.
     */
    private Supplier<Intake.Delivery> loadAhead(Waves waves) throws InterruptedException {
        CompletableFuture<Intake.Delivery> following = crew.call(intake::next);
        if (waves.isIdle()) {
            following.join();
        }
        waves.awaitLastTasks();
        return following::join;
    }

    private Shipment prepareHere(Batch batch) {
        Frame first = batch.frames().get(0);
        Stage stage = tally.time(Tally.Phase.BUILD, () -> HeadStart.build(first));
        // With the frame built, this only takes Spark through the last of its start: a first job.
        CompletableFuture<Shipment> prepared = crew.call(() -> prepare(batch));
        HeadStart.warmUp(stage, first.spec(), prepared::isDone);
        return prepared.join();
    }

    private Shipment prepareOnExecutors(Batch batch) {
        session.context(); // Waiting for Spark to start is no part of building.
        return tally.time(Tally.Phase.BUILD, () -> prepare(batch));
    }

    /** Ships the first batch, and has the executors that there are so far build its first frame. */
    private Shipment prepare(Batch batch) {
        Cluster cluster = new Cluster(session.context(), job.name());
        joined = cluster;
        if (closed) {
            cluster.close();
        }
        Shipment shipment = cluster.shipper().ship(batch.frames());
        int number = batch.frames().get(0).number();
        preparingSince.set(System.nanoTime());
        cluster.run(
                "build frame " + number,
                new Errand.Prepare(shipment),
                Collections.nCopies(cluster.slots(), new int[] {0}),
                (order, reply) -> preparingSince.set(null),
                order -> "It was building frame " + number);
        return shipment;
    }

    /** Spark would say this in its log, which is quiet. */
    void explainAnyWait() {
        Long since = preparingSince.get();
        Cluster cluster = joined;
        if (since != null
                && cluster != null
                && Tally.secondsSince(since) > PATIENCE_SECONDS
                && !cluster.hasExecutors()) {
            preparingSince.set(null);
            progress.message("waiting for executors: check that the cluster has free cores, and as much memory as"
                    + " spark.executor.memory asks for");
        }
    }

    /** {@code start} is the position of the forecast's first frame. */
    private void submit(
            Intake.Delivery delivery, Shipment shipment, Forecast forecast, int start, Cluster cluster, Waves waves)
            throws InterruptedException {
        Batch batch = delivery.batch();
        List<Draft> drafts = new ArrayList<>();
        List<Unfinished> frames = new ArrayList<>();
        for (Frame frame : batch.frames()) {
            Draft draft = intake.begin(frame);
            CostMap costs = forecast.mapAt(delivery.positionOf(frame) - start);
            drafts.add(draft);
            frames.add(
                    new Unfinished(frame.spec(), costs.stretchedTo(frame.spec().region()), draft.gaps()));
        }
        double workAfter = forecast.workFrom(delivery.end() - start);
        pace.expect(frames.stream().mapToDouble(Unfinished::work).sum(), workAfter);
        Planner planner = job.tile() > 0 ? Planner.grid(frames, job.tile()) : Planner.guided(frames, workAfter);
        long weight = batch.weight();
        waves.submit(batch.title(), planner, new TraceErrand(shipment), new Waves.Collector() {
            @Override
            public void collect(Task task, byte[][] reply) {
                tally.sawCores(cluster.slots());
                keep(task, drafts.get(task.frame()), reply);
            }

            @Override
            public String describe(Task task) {
                int number = drafts.get(task.frame()).number();
                return "It was tracing frame " + number + ", tile " + task.region() + ". To replay just that:\n  "
                        + job.replay().apply(number, task.region());
            }

            @Override
            public void finish() {
                cluster.shipper().release(shipment);
                scenes.giveBack(weight);
            }
        });
    }

    private void keep(Task task, Draft draft, byte[][] reply) {
        TraceErrand.Result result = TraceErrand.read(reply, task.region(), draft.spec());
        JobReport.TileCost cost = new JobReport.TileCost(draft.number(), task.region(), result.seconds());
        tally.tileArrived(cost, result.rays(), result.executor(), result.earlierAttempts());
        intake.add(draft, result.pieces());
        pace.finished(task.work(), result.seconds());
    }

    /** Cancels whatever still runs. */
    @Override
    public void close() {
        closed = true;
        Cluster cluster = joined;
        if (cluster != null) {
            cluster.close();
        }
    }
}
