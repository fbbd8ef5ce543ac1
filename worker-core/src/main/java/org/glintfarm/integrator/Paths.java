package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Warp;

/**
 * The paths of a run of samples that are still under way, packet after packet without gaps. Those that go on are
 * written back from the start, over those that have been read.
 */
final class Paths {
    /** The most samples of each pixel that are traced together. Enough to fill packets after many bounces, and to fit a cache. */
    static final int RUN = 64;

    /** The medium of a path that is in no absorbing solid. */
    static final int AIR = -1;

    // The first six rows are those of Rays.
    /** Three rows: the factor on the light that the ray brings. */
    static final int THROUGHPUT = 6 * ROW;

    /** Three rows: the {@link Receiver#normal} of the vertex that the ray left. */
    static final int NORMAL = 9 * ROW;

    /** With which the ray's direction was chosen. */
    static final int DENSITY = 12 * ROW;

    /** How far behind the ray's origin that vertex lies. A pane that the path went straight through counts as none. */
    static final int BEHIND = 13 * ROW;

    /** 1 while the path has met only mirrors and clear glass, so that the camera sees an image of what it meets. */
    static final int SHARP = 14 * ROW;

    private static final int PACKET = 15 * ROW;

    final float[] rows;

    /** Each path's sample in the run times 64, plus its pixel in the block. */
    final int[] owners;

    /** The material whose inside each ray crosses. */
    final int[] media;

    int count;

    /** With room for so many samples of each pixel. */
    Paths(int run) {
        this.rows = new float[run * PACKET];
        this.owners = new int[run * Packet.SIZE];
        this.media = new int[run * Packet.SIZE];
    }

    /** Where a path's first row is. */
    static int at(int path) {
        return (path >> 6) * PACKET + pixelOf(path);
    }

    static int pixelOf(int owner) {
        return owner & (Packet.SIZE - 1);
    }

    static int sampleOf(int owner) {
        return owner >> 6;
    }

    /** Makes a camera ray the start of a path. */
    void start(int path, Rays camera, int pixel, int sample) {
        int at = at(path);
        for (int row = 0; row < THROUGHPUT; row += ROW) {
            rows[at + row] = camera.rows[pixel + row];
        }
        rows[at + THROUGHPUT] = 1;
        rows[at + THROUGHPUT + Rays.Y] = 1;
        rows[at + THROUGHPUT + Rays.Z] = 1;
        rows[at + DENSITY] = Warp.EXACT;
        rows[at + BEHIND] = 0;
        rows[at + SHARP] = 1;
        owners[path] = sample * Packet.SIZE + pixel;
        media[path] = AIR;
    }

    void copyAll(Paths other) {
        count = other.count;
        System.arraycopy(other.rows, 0, rows, 0, (count + Packet.SIZE - 1) / Packet.SIZE * PACKET);
        System.arraycopy(other.owners, 0, owners, 0, count);
        System.arraycopy(other.media, 0, media, 0, count);
    }

    void copy(int path, Paths other, int otherPath) {
        int at = at(path);
        int from = at(otherPath);
        for (int row = 0; row < PACKET; row += ROW) {
            rows[at + row] = other.rows[from + row];
        }
        owners[path] = other.owners[otherPath];
        media[path] = other.media[otherPath];
    }

    /** Copies the rays of the packet that starts with path {@code first}. */
    void aim(int first, Rays rays) {
        System.arraycopy(rows, at(first), rays.rows, 0, THROUGHPUT);
        Arrays.fill(rays.rows, Rays.LIMIT, Rays.LIMIT + Packet.SIZE, Rays.ENDLESS);
    }
}
