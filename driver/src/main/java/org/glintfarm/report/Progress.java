package org.glintfarm.report;

/** Hears how a job is getting on. Calls come from the job's own threads, and should return quickly. */
public interface Progress {
    Progress SILENT = new Progress() {};

    /** The share of this run's expected cost that is done. It never falls; 0 comes when tracing starts, 1 at the end. */
    default void advance(double fraction) {}

    /** A warning or a piece of news, as one sentence. */
    default void message(String text) {}
}
