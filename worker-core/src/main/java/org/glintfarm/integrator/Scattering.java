package org.glintfarm.integrator;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.shading.Departures;
import org.glintfarm.shading.Finishes;

/** Sends a group of rays on from their surfaces: in the mirror direction, and bent by Snell's law. */
final class Scattering {
    private final Surfaces surfaces;
    private final Finishes finishes;

    /** A ray needs a weight of at least this in some channel; never less than what would turn denormal. */
    private final float faintest;

    private final float[] cosines = new float[Lanes.COUNT];
    private final float[] lengths = new float[Lanes.COUNT];

    Scattering(Surfaces surfaces, Finishes finishes, double minContribution) {
        this.surfaces = surfaces;
        this.finishes = finishes;
        this.faintest = Math.max((float) minContribution, Float.MIN_NORMAL);
    }

    /** Fills in a group's directions and weights on both branches. */
    void scatter(Branch incoming, int group, Branch reflected, Branch refracted) {
        Rows.dot(incoming.rays.rows, Rays.DIRECTION + group, surfaces.rows, Surfaces.NORMAL + group, cosines, 0);
        FloatVector cosine = fromArray(FLOATS, cosines, 0);
        FloatVector ratio = fromArray(FLOATS, finishes.rows, Finishes.INDEX_RATIO + group);
        FloatVector bentCosineSquared =
                ratio.mul(ratio).fma(cosine.fma(cosine, broadcast(FLOATS, -1)), broadcast(FLOATS, 1));
        VectorMask<Float> trapped = bentCosineSquared.lt(0);
        FloatVector mirroring = cosine.mul(-2);
        FloatVector bending = ratio.fma(cosine, bentCosineSquared.sqrt());
        for (int at = group; at < 3 * ROW; at += ROW) {
            FloatVector direction = fromArray(FLOATS, incoming.rays.rows, Rays.DIRECTION + at);
            FloatVector normal = fromArray(FLOATS, surfaces.rows, Surfaces.NORMAL + at);
            normal.fma(mirroring, direction).intoArray(reflected.rays.rows, Rays.DIRECTION + at);
            direction.mul(ratio).sub(normal.mul(bending)).intoArray(refracted.rays.rows, Rays.DIRECTION + at);

            FloatVector weight = fromArray(FLOATS, incoming.weights, at);
            FloatVector reflection = fromArray(FLOATS, finishes.rows, Finishes.REFLECTION + at);
            FloatVector transmission = fromArray(FLOATS, finishes.rows, Finishes.TRANSMISSION + at);
            reflection.blend(reflection.add(transmission), trapped).mul(weight).intoArray(reflected.weights, at);
            transmission.blend(0, trapped).mul(weight).intoArray(refracted.weights, at);
        }
    }

    /** Readies those of {@code rays} that weigh enough on a scattered branch, and returns them. */
    long launch(Branch branch, long rays) {
        long launched = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            int lanes = strongLanes(branch, group) & Packet.lanes(rays, group);
            if (lanes != 0) {
                Rows.normalise(branch.rays.rows, Rays.DIRECTION + group, lengths, 0);
                Departures.leave(surfaces, group, branch.rays);
                launched |= (long) lanes << group;
            }
        }
        return launched;
    }

    private int strongLanes(Branch branch, int group) {
        broadcast(FLOATS, Rays.ENDLESS).intoArray(branch.rays.rows, Rays.LIMIT + group);
        IntVector strongest = IntVector.zero(INTS);
        for (int at = group; at < 3 * ROW; at += ROW) {
            strongest = strongest.max(fromArray(FLOATS, branch.weights, at).reinterpretAsInts());
        }
        return LANE_BITS
                .blend(NO_BITS, strongest.lt(Float.floatToRawIntBits(faintest)))
                .reduceLanes(OR);
    }
}
