package org.glintfarm.api;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.glintfarm.farm.Background;
import org.glintfarm.farm.Session;
import org.glintfarm.report.Progress;

/**
 * A job under way. Any thread may watch or cancel it, and none has to be called back, which suits Python.
 *
 * @param <T> what the job gives
 */
public final class Rendering<T> {
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final Background<T> work;
    private volatile double fraction;

    Rendering(Session session, Progress listener, Function<Progress, T> job) {
        Progress progress = new Progress() {
            @Override
            public void advance(double done) {
                fraction = done;
                listener.advance(done);
            }

            @Override
            public void message(String text) {
                messages.add(text);
                listener.message(text);
            }
        };
        work = new Background<>(session, () -> job.apply(progress));
    }

    /** The share of the expected cost that is done, from 0 to 1. */
    public double fraction() {
        return fraction;
    }

    /** The warnings and news so far. */
    public List<String> messages() {
        return List.copyOf(messages);
    }

    /** Asks the job to stop, and returns at once. Its finished work is kept, and no other Spark job is touched. */
    public void cancel() {
        work.cancel();
    }

    /** Waits this long at most, and says whether the job has ended, in whatever way. */
    public boolean endsWithin(long milliseconds) throws InterruptedException {
        return work.endsWithin(milliseconds);
    }

    /** Waits for the job to end, and throws its failure if it had one. Interrupting the wait cancels the job. */
    public T result() {
        return work.result();
    }
}
