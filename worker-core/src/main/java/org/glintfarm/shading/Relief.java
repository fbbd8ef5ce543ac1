package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;
import static org.glintfarm.lanes.Rays.Y;
import static org.glintfarm.lanes.Rays.Z;

import jdk.incubator.vector.FloatVector;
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
    private static final int TILTED = 4 * ROW;

    /** Three rows: the tilted normal along tangent, bitangent and normal. */
    private static final int LOCAL = 7 * ROW;

    /** A tilted mirror sends the view out at no less than this share of the slope at which it came in. */
    private static final float LEAST_RISE = 0.05f;

    /** The rays whose normals were tilted. */
    long tilted;

    /** Three rows: the normals that those rays had before. */
    private final float[] untilted = new float[3 * ROW];

    private final float[] rows = new float[10 * ROW];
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
        unpack(map, read, rays);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            turn(Packet.firstGroup(rest));
        }
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            int lanes = Packet.lanes(rays, group);
            Rows.merge(surfaces.rows, Surfaces.NORMAL + group, ROW, lanes, untilted, group);
            for (int low = lanes & ~risingLanes(view.rows, group); low != 0; low &= low - 1) {
                lift(view.rows, group + Integer.numberOfTrailingZeros(low));
            }
            Rows.merge(rows, TILTED + group, ROW, lanes, surfaces.rows, Surfaces.NORMAL + group);
        }
        tilted |= rays;
    }

    /** A map that is turned or mirrored on its surface takes its slopes with it. */
    private void unpack(Slot.Use map, int read, long rays) {
        Texture.Placement place = map.texture().placement();
        double right =
                map.strength() / (Math.sqrt(place.uFromU() * place.uFromU() + place.uFromV() * place.uFromV()) + 1e-30);
        double up =
                map.strength() / (Math.sqrt(place.vFromU() * place.vFromU() + place.vFromV() * place.vFromV()) + 1e-30);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            FloatVector x = fromArray(FLOATS, lookup.rows, read + group).fma(2, -1);
            FloatVector y = fromArray(FLOATS, lookup.rows, read + ROW + group).fma(2, -1);
            x.mul((float) (right * place.uFromU()))
                    .sub(y.mul((float) (up * place.vFromU())))
                    .intoArray(rows, LOCAL + group);
            y.mul((float) (up * place.vFromV()))
                    .sub(x.mul((float) (right * place.uFromV())))
                    .intoArray(rows, LOCAL + ROW + group);
            fromArray(FLOATS, lookup.rows, read + 2 * ROW + group)
                    .fma(2, -1)
                    .abs()
                    .intoArray(rows, LOCAL + 2 * ROW + group);
        }
    }

    /** Takes the map's normal out of the surface's frame. One long step, which keeps the frame in registers. */
    private void turn(int group) {
        float[] met = surfaces.rows;
        float[] spots = locator.spots.rows;
        FloatVector nx = fromArray(FLOATS, met, Surfaces.NORMAL + group);
        FloatVector ny = fromArray(FLOATS, met, Surfaces.NORMAL + Y + group);
        FloatVector nz = fromArray(FLOATS, met, Surfaces.NORMAL + Z + group);
        FloatVector tx = fromArray(FLOATS, rows, TANGENT + group);
        FloatVector ty = fromArray(FLOATS, rows, TANGENT + Y + group);
        FloatVector tz = fromArray(FLOATS, rows, TANGENT + Z + group);
        FloatVector bx = ny.mul(tz).sub(nz.mul(ty));
        FloatVector by = nz.mul(tx).sub(nx.mul(tz));
        FloatVector bz = nx.mul(ty).sub(ny.mul(tx));
        FloatVector length = bx.fma(bx, by.fma(by, bz.mul(bz))).sqrt();

        // From behind, all of the front's normal is reversed. Without a given side, the picture's top is against v.
        FloatVector front = nx.mul(fromArray(FLOATS, met, Surfaces.CLEARANCE + group));
        front = ny.fma(fromArray(FLOATS, met, Surfaces.CLEARANCE + Y + group), front);
        front = nz.fma(fromArray(FLOATS, met, Surfaces.CLEARANCE + Z + group), front);
        front = front.div(front.abs());
        FloatVector down = bx.mul(fromArray(FLOATS, spots, Spots.ALONG_V + group));
        down = by.fma(fromArray(FLOATS, spots, Spots.ALONG_V + Y + group), down);
        down = bz.fma(fromArray(FLOATS, spots, Spots.ALONG_V + Z + group), down);
        down = down.div(down.abs().add(Float.MIN_NORMAL));
        FloatVector given = fromArray(FLOATS, rows, SIDE + group);
        FloatVector side = given.abs().sub(1).fma(down.mul(front), given);

        // The tangent that is square to both is b x n.
        FloatVector right = fromArray(FLOATS, rows, LOCAL + group).mul(front);
        FloatVector up = fromArray(FLOATS, rows, LOCAL + ROW + group).mul(side);
        FloatVector out = fromArray(FLOATS, rows, LOCAL + 2 * ROW + group).mul(length);
        FloatVector x = by.mul(nz).sub(bz.mul(ny)).fma(right, bx.fma(up, nx.mul(out)));
        FloatVector y = bz.mul(nx).sub(bx.mul(nz)).fma(right, by.fma(up, ny.mul(out)));
        FloatVector z = bx.mul(ny).sub(by.mul(nx)).fma(right, bz.fma(up, nz.mul(out)));
        FloatVector scale =
                broadcast(FLOATS, 1).div(x.fma(x, y.fma(y, z.mul(z))).sqrt());
        x.mul(scale).intoArray(rows, TILTED + group);
        y.mul(scale).intoArray(rows, TILTED + Y + group);
        z.mul(scale).intoArray(rows, TILTED + Z + group);
    }

    /** The lanes where the tilted normal mirrors the view to well above the surface. */
    private int risingLanes(float[] view, int group) {
        FloatVector viewLevel = FloatVector.zero(FLOATS);
        FloatVector viewTilted = FloatVector.zero(FLOATS);
        FloatVector levelTilted = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            FloatVector way = fromArray(FLOATS, view, Rays.DIRECTION + axis * ROW + group);
            FloatVector before = fromArray(FLOATS, untilted, axis * ROW + group);
            FloatVector after = fromArray(FLOATS, rows, TILTED + axis * ROW + group);
            viewLevel = way.fma(before, viewLevel);
            viewTilted = way.fma(after, viewTilted);
            levelTilted = before.fma(after, levelTilted);
        }
        FloatVector excess = viewTilted.mul(-2).fma(levelTilted, viewLevel.mul(1 + LEAST_RISE));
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
            below |= (long) lanesBelow(toLight.rows, group) << group;
        }
        return rays & ~(below & tilted);
    }

    private int lanesBelow(float[] rays, int group) {
        FloatVector rise = fromArray(FLOATS, rays, Rays.DIRECTION + group).mul(fromArray(FLOATS, untilted, group));
        rise = fromArray(FLOATS, rays, Rays.DIRECTION + Y + group).fma(fromArray(FLOATS, untilted, Y + group), rise);
        return fromArray(FLOATS, rays, Rays.DIRECTION + Z + group)
                .fma(fromArray(FLOATS, untilted, Z + group), rise)
                .reinterpretAsInts()
                .lanewise(ASHR, 31)
                .and(LANE_BITS)
                .reduceLanes(OR);
    }
}
