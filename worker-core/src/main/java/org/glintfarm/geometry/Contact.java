package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;
import static org.glintfarm.lanes.Rays.Y;
import static org.glintfarm.lanes.Rays.Z;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;

/** The points that a packet's rays reached, in their primitives' coordinates, and what the primitives say of them. */
final class Contact {
    static final int POINT = 0;

    /** Of unit length, towards the front. */
    static final int NORMAL = 3 * ROW;

    /** How far rounding left the point in front of the surface. */
    static final int HEIGHT = 6 * ROW;

    /** The size of the numbers that place the surface along its normal; its tests' errors grow with this. */
    static final int MAGNITUDE = 7 * ROW;

    /** Where {@link #face} leaves its result. Rows from here on are scratch. */
    static final int LENGTH = 8 * ROW;

    private static final int EXPONENT = 0x7f80_0000;
    private static final int ONE = Float.floatToRawIntBits(1);

    final float[] rows = new float[9 * ROW];

    /** Two rows: the weights of a triangle's second and third corners. */
    final float[] weights = new float[2 * ROW];

    private final float[] aside = new float[LENGTH];
    private final int[] sizes = new int[Lanes.COUNT];
    private long spared;

    /** Scales a group's normals to unit length, and stores the lengths that they had. Zero comes to lie along y. */
    void face(int group) {
        measure(group);
        FloatVector x = fromArray(FLOATS, rows, NORMAL + group);
        FloatVector y = fromArray(FLOATS, rows, NORMAL + Y + group);
        FloatVector z = fromArray(FLOATS, rows, NORMAL + Z + group);

        // Dividing by a power of two is exact, and keeps the squares of tiny and huge normals in range.
        IntVector size = IntVector.fromArray(INTS, sizes, 0);
        IntVector power = size.and(EXPONENT);
        FloatVector shrink = power.neg().add(2 * ONE).reinterpretAsFloats();
        x = x.mul(shrink);
        y = y.fma(shrink, size.sub(1).lanewise(ASHR, 31).and(ONE).reinterpretAsFloats());
        z = z.mul(shrink);

        FloatVector length = x.fma(x, y.fma(y, z.mul(z))).sqrt();
        FloatVector scale = broadcast(FLOATS, 1).div(length);
        x.mul(scale).intoArray(rows, NORMAL + group);
        y.mul(scale).intoArray(rows, NORMAL + Y + group);
        z.mul(scale).intoArray(rows, NORMAL + Z + group);
        length.mul(power.reinterpretAsFloats()).intoArray(rows, LENGTH + group);
    }

    /** The bits of each normal's largest part. JDK 17 at times boxes these vectors if {@link #face} finds them itself. */
    private void measure(int group) {
        IntVector size = IntVector.zero(INTS);
        for (int at = group; at < 3 * ROW; at += ROW) {
            size = size.max(
                    fromArray(FLOATS, rows, NORMAL + at).reinterpretAsInts().and(Integer.MAX_VALUE));
        }
        size.intoArray(sizes, 0);
    }

    /** A step for some {@code rays} overwrites their whole groups. This saves the {@code others} in those groups. */
    void setAside(long others, long rays) {
        spared = 0;
        for (long rest = others; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            if (Packet.lanes(rays, group) != 0) {
                spared |= (long) Packet.lanes(others, group) << group;
                save(group);
            }
        }
    }

    /** Undoes what the step did to the rays that were set aside. */
    void putBack() {
        for (long rest = spared; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            restore(group, Packet.lanes(spared, group));
        }
    }

    private void save(int group) {
        for (int at = group; at < LENGTH; at += ROW) {
            fromArray(FLOATS, rows, at).intoArray(aside, at);
        }
    }

    private void restore(int group, int lanes) {
        VectorMask<Float> stays = LANE_BITS.and(lanes).eq(NO_BITS).cast(FLOATS);
        for (int at = group; at < LENGTH; at += ROW) {
            fromArray(FLOATS, aside, at)
                    .blend(fromArray(FLOATS, rows, at), stays)
                    .intoArray(rows, at);
        }
    }
}
