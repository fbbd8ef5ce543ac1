package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glintfarm.checkpoint.Draft;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.checkpoint.Output;
import org.glintfarm.checkpoint.Piece;
import org.glintfarm.report.Tally;

/** Goes through a job's frames, passes over the finished ones, and takes in the results for the rest. */
final class Intake {
    private final Job job;
    private final Output output;
    private final Tally tally;
    private final Map<Integer, Integer> positions = new HashMap<>();
    private final Batches batches = new Batches(this::nextUnfinished);
    private int next;

    /**
     * A batch with its place in the job.
     *
     * @param positions where each frame is among the job's, by its number
     * @param end how many of the job's frames had been looked at
     */
    record Delivery(Batch batch, Map<Integer, Integer> positions, int end) {
        int positionOf(Frame frame) {
            return requireNonNull(positions.get(frame.number()));
        }
    }

    Intake(Job job, Output output, Tally tally) {
        this.job = job;
        this.output = output;
        this.tally = tally;
    }

    /** Loads the next frames that need rendering; none at the job's end. One thread at a time. */
    Delivery next() {
        positions.clear();
        Batch batch = batches.next();
        return new Delivery(batch, Map.copyOf(positions), next);
    }

    private Optional<Frame> nextUnfinished() {
        while (next < job.numbers().size() && !Thread.currentThread().isInterrupted()) {
            Frame frame = job.sketchAt(next++);
            if (job.force() || !output.has(frame)) {
                positions.put(frame.number(), next - 1);
                return Optional.of(job.complete(frame));
            }
            tally.frameReused(
                    frame.number(), Output.fileOf(job.output(), frame.number()).toString());
        }
        return Optional.empty();
    }

    /** Starts a frame from what its checkpoints hold, which may be all of it. */
    Draft begin(Frame frame) {
        Draft draft = output.begin(frame);
        if (!job.force()) {
            add(draft, output.checkpointed(draft));
            tally.tilesReused(draft.tiles());
        }
        return draft;
    }

    /** Thread-safe. */
    void add(Draft draft, List<Piece> pieces) {
        try {
            if (output.add(draft, pieces)) {
                tally.frameRendered(draft.number(), draft.file().toString());
            }
        } catch (IOException e) {
            throw Failures.cannotWrite(draft.file(), e);
        }
    }
}
