package org.glintfarm.farm;

import java.util.concurrent.Semaphore;

/** Bounds the bytes that are taken at once. A taker waits for room, which is the backpressure that Spark lacks. */
final class Allowance {
    private static final int UNIT = 1 << 10;

    private final Semaphore free;
    private final int half;

    Allowance(long bytes) {
        half = (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes / UNIT) / 2);
        free = new Semaphore(2 * half);
    }

    void take(long bytes) throws InterruptedException {
        free.acquire(units(bytes));
    }

    void giveBack(long bytes) {
        free.release(units(bytes));
    }

    /** Nothing counts for more than half, so that two things of any size can overlap. */
    private int units(long bytes) {
        return (int) Math.min(half, bytes / UNIT + 1);
    }
}
