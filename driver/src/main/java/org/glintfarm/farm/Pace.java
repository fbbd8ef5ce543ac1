package org.glintfarm.farm;

import org.glintfarm.report.Progress;

/** Follows a job's progress, and learns how long a unit of expected work takes on this cluster. Thread-safe. */
final class Pace {
    /** On one core of a recent server; it only has to do until the first results come. */
    private static final double USUAL_SECONDS_PER_WORK = 15e-9;

    /** Older results fade over about this many tasks. */
    private static final double MEMORY = 50;

    private final Progress progress;
    private double recentSeconds = 1;
    private double recentWork = recentSeconds / USUAL_SECONDS_PER_WORK;
    private double dealt;
    private double undealt;
    private double done;
    private double told;

    Pace(Progress progress) {
        this.progress = progress;
    }

    synchronized double secondsPerWork() {
        return recentSeconds / recentWork;
    }

    /** Notes work that is about to be planned, and how much is expected after it. */
    synchronized void expect(double work, double workAfter) {
        dealt += work;
        undealt = workAfter;
    }

    synchronized void finished(double work, double seconds) {
        recentSeconds += seconds - recentSeconds / MEMORY;
        recentWork += work - recentWork / MEMORY;
        done += work;
        told = Math.max(told, Math.min(Math.nextDown(1.0), done / (dealt + undealt)));
        progress.advance(told);
    }
}
