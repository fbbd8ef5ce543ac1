package org.glintfarm.film;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Tracing;

/** Averages the samples of one block at a time, and stores them among a region's pixels. */
public final class Film {
    /** The row of a sample, after red, green and blue, that is 1 where the camera ray met something and else 0. */
    public static final int COVERAGE = 3 * ROW;

    private final Region region;
    private final Quantizer quantizer;
    private final float clamp;
    private final float sampleWeight;
    private final byte[] rgb;
    private final float[] sums = new float[3 * ROW];

    /** What rounding has taken from each sum, as in Kahan's summation; a million samples would drift without. */
    private final float[] losses = new float[3 * ROW];

    /** From a block's first byte to each ray's pixel. */
    private final int[] offsets = new int[Packet.SIZE];

    public Film(Region region, Encoding encoding, Tracing tracing) {
        this.region = region;
        this.quantizer = Quantizer.of(encoding);
        this.clamp = (float) Math.min(tracing.clamp(), Rays.ENDLESS);
        this.sampleWeight = 1f / tracing.sampler().samples();
        this.rgb = new byte[Math.toIntExact(3 * region.pixels())];
        Arrays.setAll(offsets, ray -> 3 * (Packet.row(ray) * region.width() + Packet.column(ray)));
    }

    /** The rays of a block whose pixels lie in the region. */
    public long raysInside(int blockX, int blockY) {
        if (blockX >= region.x()
                && blockY >= region.y()
                && blockX + Region.BLOCK <= region.right()
                && blockY + Region.BLOCK <= region.bottom()) {
            return Packet.ALL;
        }
        long inside = 0;
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            int x = blockX + Packet.column(ray);
            int y = blockY + Packet.row(ray);
            inside |= x >= region.x() && x < region.right() && y >= region.y() && y < region.bottom() ? 1L << ray : 0;
        }
        return inside;
    }

    /** Adds one sample, given as three rows, to each pixel of the current block. */
    public void add(float[] light) {
        for (int at = 0; at < sums.length; at += Lanes.COUNT) {
            FloatVector sample = fromArray(FLOATS, light, at);
            FloatVector term =
                    broadcast(FLOATS, clamp).blend(sample, sample.lt(clamp)).add(fromArray(FLOATS, losses, at));
            FloatVector before = fromArray(FLOATS, sums, at);
            FloatVector after = before.add(term);
            after.intoArray(sums, at);
            term.sub(after.sub(before)).intoArray(losses, at);
        }
    }

    /** Stores the current block's {@code rays}, and starts the next block. */
    public void develop(int blockX, int blockY, long rays) {
        int first = 3 * ((blockY - region.y()) * region.width() + blockX - region.x());
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int at = first + offsets[ray];
            rgb[at] = quantizer.level(sums[ray] * sampleWeight);
            rgb[at + 1] = quantizer.level(sums[ROW + ray] * sampleWeight);
            rgb[at + 2] = quantizer.level(sums[2 * ROW + ray] * sampleWeight);
        }
        Arrays.fill(sums, 0);
        Arrays.fill(losses, 0);
    }

    /** The region's rows from the top, three bytes a pixel. */
    public byte[] rgb() {
        return rgb;
    }
}
