package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.geometry.Locator;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.glintfarm.texture.Lookup;
import org.glintfarm.texture.Spots;

/** Tilts normals as a glTF normal map says: red is to the picture's right, green to its top, blue off the front. */
final class Relief {
    /** Three rows, then the side of the bitangent: see {@link Locator#findTangents}. */
    private static final int TANGENT = 0;

    private static final int SIDE = 3 * ROW;
    private static final int BITANGENT = 4 * ROW;
    private static final int TILTED = 7 * ROW;

    /** Three rows: the tilted normal along tangent, bitangent and normal. */
    private static final int LOCAL = 10 * ROW;

    /** 1 where the normal is that of the front, and -1 where it was turned round. */
    private static final int FACING = 13 * ROW;

    private static final int SCRATCH = 14 * ROW;

    /** A tilted mirror sends the view out at no less than this share of the slope at which it came in. */
    private static final float LEAST_RISE = 0.05f;

    /** The rays whose normals were tilted. */
    long tilted;

    /** Three rows: the normals that those rays had before. */
    private final float[] untilted = new float[3 * ROW];

    private final float[] rows = new float[17 * ROW];
    private final Surfaces surfaces;
    private final Locator locator;
    private final Lookup lookup;
    private final Triple ray = new Triple();
    private final Triple level = new Triple();
    private final Triple normal = new Triple();
    private final Triple mirrored = new Triple();

    Relief(Surfaces surfaces, Locator locator, Lookup lookup) {
        this.surfaces = surfaces;
        this.locator = locator;
        this.lookup = lookup;
    }

    /** For {@code rays} that have just been located, and have read the map into the lookup's rows from {@code read} on. */
    void tilt(Slot.Use map, int read, Rays view, long rays) {
        locator.findTangents(surfaces, rays, rows);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            int lanes = Packet.lanes(rays, group);
            Rows.dot(
                    surfaces.rows,
                    Surfaces.NORMAL + group,
                    surfaces.rows,
                    Surfaces.CLEARANCE + group,
                    rows,
                    FACING + group);
            chooseTangent(group);
            Rows.normalise(rows, BITANGENT + group, rows, SCRATCH + group);
            Rows.dot(rows, BITANGENT + group, locator.spots.rows, Spots.ALONG_V + group, rows, SCRATCH + group);
            unpack(map, read + group, group);
            orient(group);
            combine(group);
            Rows.normalise(rows, TILTED + group, rows, SCRATCH + group);
            Rows.merge(surfaces.rows, Surfaces.NORMAL + group, ROW, lanes, untilted, group);
            for (int low = lanes & ~risingLanes(view.rows, group); low != 0; low &= low - 1) {
                lift(view.rows, group + Integer.numberOfTrailingZeros(low));
            }
            Rows.merge(rows, TILTED + group, ROW, lanes, surfaces.rows, Surfaces.NORMAL + group);
        }
        tilted |= rays;
    }

    /** Stores normal x tangent, where the tangent is the mesh's or else the way along u. */
    private void chooseTangent(int group) {
        VectorMask<Float> derived = fromArray(FLOATS, rows, SIDE + group).eq(0);
        for (int at = group; at < 3 * ROW; at += ROW) {
            fromArray(FLOATS, rows, TANGENT + at)
                    .blend(fromArray(FLOATS, locator.spots.rows, Spots.ALONG_U + at), derived)
                    .intoArray(rows, TANGENT + at);
        }
        cross(surfaces.rows, Surfaces.NORMAL + group, rows, TANGENT + group, BITANGENT + group);
    }

    private void cross(float[] one, int oneAt, float[] other, int otherAt, int to) {
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3 * ROW;
            int last = (axis + 2) % 3 * ROW;
            fromArray(FLOATS, one, oneAt + next)
                    .mul(fromArray(FLOATS, other, otherAt + last))
                    .sub(fromArray(FLOATS, one, oneAt + last).mul(fromArray(FLOATS, other, otherAt + next)))
                    .intoArray(rows, to + axis * ROW);
        }
    }

    /** A map that is turned or mirrored on its surface takes its slopes with it. */
    private void unpack(Slot.Use map, int read, int group) {
        Texture.Placement place = map.texture().placement();
        double right =
                map.strength() / (Math.sqrt(place.uFromU() * place.uFromU() + place.uFromV() * place.uFromV()) + 1e-30);
        double up =
                map.strength() / (Math.sqrt(place.vFromU() * place.vFromU() + place.vFromV() * place.vFromV()) + 1e-30);
        FloatVector x = fromArray(FLOATS, lookup.rows, read).fma(2, -1);
        FloatVector y = fromArray(FLOATS, lookup.rows, ROW + read).fma(2, -1);
        x.mul((float) (right * place.uFromU()))
                .sub(y.mul((float) (up * place.vFromU())))
                .intoArray(rows, LOCAL + group);
        y.mul((float) (up * place.vFromV()))
                .sub(x.mul((float) (right * place.uFromV())))
                .intoArray(rows, LOCAL + ROW + group);
        fromArray(FLOATS, lookup.rows, 2 * ROW + read).fma(2, -1).abs().intoArray(rows, LOCAL + 2 * ROW + group);
    }

    /** From behind, all of the front's normal is reversed. Without a given side, the picture's top is against v. */
    private void orient(int group) {
        IntVector back =
                fromArray(FLOATS, rows, FACING + group).reinterpretAsInts().and(Integer.MIN_VALUE);
        FloatVector side = fromArray(FLOATS, rows, SIDE + group);
        IntVector againstV = fromArray(FLOATS, rows, SCRATCH + group)
                .neg()
                .reinterpretAsInts()
                .lanewise(XOR, back);
        IntVector flip = side.blend(againstV.reinterpretAsFloats(), side.eq(0))
                .reinterpretAsInts()
                .and(Integer.MIN_VALUE);
        fromArray(FLOATS, rows, LOCAL + group)
                .reinterpretAsInts()
                .lanewise(XOR, back)
                .reinterpretAsFloats()
                .intoArray(rows, LOCAL + group);
        fromArray(FLOATS, rows, LOCAL + ROW + group)
                .reinterpretAsInts()
                .lanewise(XOR, flip)
                .reinterpretAsFloats()
                .intoArray(rows, LOCAL + ROW + group);
    }

    private void combine(int group) {
        cross(rows, BITANGENT + group, surfaces.rows, Surfaces.NORMAL + group, TANGENT + group);
        for (int at = group; at < 3 * ROW; at += ROW) {
            FloatVector sum = fromArray(FLOATS, surfaces.rows, Surfaces.NORMAL + at)
                    .mul(fromArray(FLOATS, rows, LOCAL + 2 * ROW + group));
            sum = fromArray(FLOATS, rows, TANGENT + at).fma(fromArray(FLOATS, rows, LOCAL + group), sum);
            fromArray(FLOATS, rows, BITANGENT + at)
                    .fma(fromArray(FLOATS, rows, LOCAL + ROW + group), sum)
                    .intoArray(rows, TILTED + at);
        }
    }

    /** The lanes where the tilted normal mirrors the view to well above the surface. */
    private int risingLanes(float[] view, int group) {
        Rows.dot(view, Rays.DIRECTION + group, untilted, group, rows, SCRATCH + group);
        Rows.dot(view, Rays.DIRECTION + group, rows, TILTED + group, rows, SCRATCH + ROW + group);
        Rows.dot(untilted, group, rows, TILTED + group, rows, SCRATCH + 2 * ROW + group);
        FloatVector excess = fromArray(FLOATS, rows, SCRATCH + ROW + group)
                .mul(-2)
                .fma(
                        fromArray(FLOATS, rows, SCRATCH + 2 * ROW + group),
                        fromArray(FLOATS, rows, SCRATCH + group).mul(1 + LEAST_RISE));
        return NO_BITS.blend(LANE_BITS, excess.compare(GT, 0f).cast(INTS)).reduceLanes(OR);
    }

    /** Tilts a normal back until it does; otherwise it would show black, or what is behind the surface. */
    private void lift(float[] view, int at) {
        ray.load(view, Rays.DIRECTION + at);
        level.load(untilted, at);
        mirrored.set(ray).reflect(normal.load(rows, TILTED + at));
        mirrored.add(level, -LEAST_RISE * ray.dot(level) - mirrored.dot(level)).normalise();
        normal.set(mirrored).subtract(ray).normalise();
        // NaN where there is no tangent.
        (normal.dot(level) > 0 ? normal : level).store(rows, TILTED + at);
    }

    /** Those of {@code rays} whose light comes from above the surface itself, however its normal is tilted. */
    long withoutLeaks(Rays toLight, long rays) {
        long below = 0;
        for (long rest = rays & tilted; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            Rows.dot(toLight.rows, Rays.DIRECTION + group, untilted, group, rows, SCRATCH + group);
            below |= (long) negativeLanes(SCRATCH + group) << group;
        }
        return rays & ~(below & tilted);
    }

    private int negativeLanes(int at) {
        return fromArray(FLOATS, rows, at)
                .reinterpretAsInts()
                .lanewise(ASHR, 31)
                .and(LANE_BITS)
                .reduceLanes(OR);
    }
}
