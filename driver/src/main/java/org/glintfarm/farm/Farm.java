package org.glintfarm.farm;

import java.io.IOException;
import java.time.Duration;
import org.glintfarm.checkpoint.Output;
import org.glintfarm.report.Progress;
import org.glintfarm.report.Tally;

/** Runs a job to its end, keeping its finished work safe on the way, and whatever stops it. */
public final class Farm {
    private static final Duration TEND_EVERY = Duration.ofSeconds(2);

    /** Pieces that wait for their frame's file may take this part of the heap. */
    private static final int HEAP_PER_HELD_BYTE = 8;

    private Farm() {}

    /**
     * Returns once every frame is in its file. Interrupting the thread cancels the job.
     *
     * @throws RenderFailedException if the job could not finish; running it again goes on from what it kept
     */
    public static void render(Job job, Session session, Tally tally, Progress progress) {
        try {
            Output output =
                    new Output(job.output(), Runtime.getRuntime().maxMemory() / HEAP_PER_HELD_BYTE, progress::message);
            Crew crew = new Crew();
            Foreman foreman = new Foreman(job, session, crew, new Intake(job, output, tally), tally, progress);
            // Closed last to first: no more waves, then no more tasks, then nothing left unsaved.
            try (output;
                    foreman;
                    crew) {
                crew.start(() -> {
                    foreman.run();
                    crew.succeed();
                });
                while (!crew.await(TEND_EVERY)) {
                    tend(output);
                    foreman.explainAnyWait();
                }
            }
        } catch (IOException e) {
            throw Failures.cannotWrite(job.output(), e);
        } catch (InterruptedException e) {
            // Set again only now, since files can't be written on an interrupted thread.
            Thread.currentThread().interrupt();
            throw Failures.stopped(e);
        }
        progress.advance(1);
    }

    private static void tend(Output output) throws IOException, InterruptedException {
        try {
            output.tend();
        } catch (IOException e) {
            // An interrupt that comes during a write shows as that write's failure.
            if (Thread.interrupted()) {
                throw new InterruptedException(e.toString());
            }
            throw e;
        }
    }
}
