package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.light.Lamp;
import org.glintfarm.sampling.Triple;
import org.jspecify.annotations.Nullable;

/** The local terms of Whitted's equation: emission, ambient, and each lamp's diffuse light and highlight. */
public final class DirectLight {
    /** The result: three rows. */
    public static final int COLOUR = 0;

    /** What reaches each surface from the current lamp: three rows. */
    private static final int ARRIVING = 3 * ROW;

    /** Between the normal and the way to the lamp. */
    private static final int COSINE = 6 * ROW;

    /** Between the normal and the way back along the ray. */
    private static final int VIEW_COSINE = 7 * ROW;

    private static final int HIGHLIGHT = 8 * ROW;

    public final float[] rows = new float[9 * ROW];

    private final Shadows shadows;
    private final Surfaces surfaces;
    private final Finishes finishes;
    private final Rays toLamp = new Rays();
    private final Triple scratch = new Triple();

    private @Nullable Relief relief;

    public DirectLight(Shadows shadows, Surfaces surfaces, Finishes finishes) {
        this.shadows = shadows;
        this.surfaces = surfaces;
        this.finishes = finishes;
    }

    /** For surfaces whose normals the {@code paint} may tilt. */
    public DirectLight(Shadows shadows, Surfaces surfaces, Finishes finishes, Paint paint) {
        this(shadows, surfaces, finishes);
        this.relief = paint.relief;
    }

    /** Starts the colour of each ray in {@code hits} with the terms that need no lamp. */
    public void begin(Rays view, long hits) {
        for (long rest = hits; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            glow(group);
            Rows.dot(
                    view.rows,
                    Rays.DIRECTION + group,
                    surfaces.rows,
                    Surfaces.NORMAL + group,
                    rows,
                    VIEW_COSINE + group);
        }
    }

    /** Adds one lamp's light, and returns the rays whose surface faces it. */
    public long add(Lamp lamp, Rays view, long hits, boolean shadowed) {
        long facing = 0;
        for (long rest = hits; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            aim(lamp, group);
            Rows.normalise(toLamp.rows, Rays.DIRECTION + group, toLamp.rows, Rays.LIMIT + group);
            Rows.dot(toLamp.rows, Rays.DIRECTION + group, surfaces.rows, Surfaces.NORMAL + group, rows, COSINE + group);
            facing |= (long) shine(lamp, group) << group;
            Departures.leave(surfaces, group, toLamp);
        }
        facing = relief == null ? facing & hits : relief.withoutLeaks(toLamp, facing & hits);
        if (lamp.isSpot()) {
            facing = narrow(lamp, facing);
        }
        long lit = shadowed && facing != 0 ? shadows.cast(toLamp, facing, rows, ARRIVING) : facing;
        for (long rest = lit; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            if (Packet.lanes(lit & finishes.glossy(), group) != 0) {
                Rows.dot(
                        toLamp.rows,
                        Rays.DIRECTION + group,
                        view.rows,
                        Rays.DIRECTION + group,
                        rows,
                        HIGHLIGHT + group);
                alignHighlight(group);
                Power.raise(rows, HIGHLIGHT + group, finishes.rows, Finishes.SHININESS + group);
            }
            gather(group, Packet.lanes(lit, group), Packet.lanes(finishes.glossy(), group));
        }
        return facing;
    }

    /** Dims what arrives by a spot's beam, and returns the rays that it reaches. */
    private long narrow(Lamp spot, long facing) {
        long reached = facing;
        for (long rest = facing; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            float share = spot.beam(scratch.load(toLamp.rows, Rays.DIRECTION + ray));
            scratch.load(rows, ARRIVING + ray).scale(share).store(rows, ARRIVING + ray);
            reached &= share > 0 ? Packet.ALL : ~(1L << ray);
        }
        return reached;
    }

    private void glow(int group) {
        for (int at = group; at < 3 * ROW; at += ROW) {
            fromArray(FLOATS, finishes.rows, Finishes.AMBIENT + at)
                    .fma(
                            fromArray(FLOATS, surfaces.rows, Surfaces.TINT + at),
                            fromArray(FLOATS, finishes.rows, Finishes.EMISSION + at))
                    .intoArray(rows, COLOUR + at);
        }
    }

    private void aim(Lamp lamp, int group) {
        for (int axis = 0; axis < 3; axis++) {
            fromArray(FLOATS, surfaces.rows, Surfaces.POSITION + axis * ROW + group)
                    .fma(-lamp.nearness, lamp.place.get(axis))
                    .intoArray(toLamp.rows, Rays.DIRECTION + axis * ROW + group);
        }
    }

    /** Works out what would arrive with nothing in the way, and returns the lanes that face the lamp. */
    private int shine(Lamp lamp, int group) {
        FloatVector distance = fromArray(FLOATS, toLamp.rows, Rays.LIMIT + group);
        distance.fma(lamp.reach, -lamp.radius).abs().intoArray(toLamp.rows, Rays.LIMIT + group);
        FloatVector share = broadcast(FLOATS, 1)
                .div(distance.mul(distance).fma(lamp.falloff, 1 - lamp.falloff + lamp.radius * lamp.radius));
        for (int channel = 0; channel < 3; channel++) {
            share.mul(lamp.strength.get(channel)).intoArray(rows, ARRIVING + channel * ROW + group);
        }
        VectorMask<Float> facing = fromArray(FLOATS, rows, COSINE + group).compare(GT, 0f);
        return NO_BITS.blend(LANE_BITS, facing.cast(INTS)).reduceLanes(OR);
    }

    /** Turns D.L, for the view direction D, into R.L or N.H. Both follow from it, N.D and N.L. */
    private void alignHighlight(int group) {
        FloatVector viewToLamp = fromArray(FLOATS, rows, HIGHLIGHT + group);
        FloatVector normalToLamp = fromArray(FLOATS, rows, COSINE + group);
        FloatVector normalToView = fromArray(FLOATS, rows, VIEW_COSINE + group);
        FloatVector phong = normalToLamp.mul(-2).fma(normalToView, viewToLamp);
        FloatVector blinn =
                normalToLamp.sub(normalToView).div(viewToLamp.fma(-2, 2).sqrt());
        FloatVector alignment = blinn.blend(
                phong, fromArray(FLOATS, finishes.rows, Finishes.BLINN + group).eq(0));
        // Rounding may leave it above 1 or, where the half vector vanishes, NaN.
        broadcast(FLOATS, 1).blend(alignment, alignment.lt(1)).intoArray(rows, HIGHLIGHT + group);
    }

    private void gather(int group, int lit, int glossy) {
        VectorMask<Float> dark = LANE_BITS.and(lit).eq(NO_BITS).cast(FLOATS);
        FloatVector cosine = fromArray(FLOATS, rows, COSINE + group);
        FloatVector highlight = fromArray(FLOATS, rows, HIGHLIGHT + group)
                .blend(0, LANE_BITS.and(glossy).eq(NO_BITS).cast(FLOATS));
        for (int at = group; at < 3 * ROW; at += ROW) {
            FloatVector before = fromArray(FLOATS, rows, COLOUR + at);
            fromArray(FLOATS, finishes.rows, Finishes.DIFFUSE + at)
                    .mul(fromArray(FLOATS, surfaces.rows, Surfaces.TINT + at))
                    .fma(
                            cosine,
                            fromArray(FLOATS, finishes.rows, Finishes.SPECULAR + at)
                                    .mul(highlight))
                    .fma(fromArray(FLOATS, rows, ARRIVING + at), before)
                    .blend(before, dark)
                    .intoArray(rows, COLOUR + at);
        }
    }
}
