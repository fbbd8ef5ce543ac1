package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rows;
import org.glintfarm.sampling.Triple;
import org.glintfarm.texture.Spots;

/** Finds the texture coordinates of what a packet's rays met. Their materials must be textured. For one thread. */
public final class Locator {
    /** Six rows: u and v of each corner of a triangle. */
    private static final int CORNERS = 0;

    /** Nine rows: the axes of a ray's chart. */
    private static final int AXES = 6 * ROW;

    public final Spots spots = new Spots();

    private final Atlas atlas;
    private final float[] rows = new float[15 * ROW];

    /** The object whose axes each ray's column holds. */
    private final int[] loaded = new int[Packet.SIZE];

    private final Site site = new Site();
    private final Triple vector = new Triple();

    public Locator(Atlas atlas) {
        this.atlas = atlas;
        Arrays.fill(loaded, -1);
    }

    /** Fills in the spots of {@code rays}, as single points. */
    public void locate(Surfaces surfaces, long rays, int set) {
        Elements met = surfaces.met;
        long mapped = rays & met.mapped;
        fetch(surfaces, mapped, set);
        for (long rest = mapped; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            blend(surfaces.weights, Packet.firstGroup(rest));
            differentiate(met.values, Packet.firstGroup(rest));
        }
        if ((mapped & met.instanced) != 0) {
            carryBack(met.objects, mapped & met.instanced);
        }
        for (long rest = rays & ~mapped; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            atlas.chartOf(met.objects[ray])
                    .locate(met.numbers[ray], set, vector.load(surfaces.rows, Surfaces.POSITION + ray), site);
            spots.rows[Spots.U + ray] = site.u;
            spots.rows[Spots.V + ray] = site.v;
            site.alongU.store(spots.rows, Spots.ALONG_U + ray);
            site.alongV.store(spots.rows, Spots.ALONG_V + ray);
        }
        spots.sharpen();
    }

    private void fetch(Surfaces surfaces, long rays, int set) {
        int[] corners = surfaces.vertices.findCorners(rays);
        for (long left = rays; left != 0; ) {
            int object = surfaces.objects[Packet.firstRay(left)];
            long alike = Rows.equal(surfaces.objects, object, left);
            float[] coordinates = MeshUnwrapping.coordinates(atlas.chartOf(object).mapping, set);
            for (long rest = alike; rest != 0; rest = Packet.afterFirstRay(rest)) {
                int ray = Packet.firstRay(rest);
                copy(coordinates, corners[3 * ray], CORNERS + ray);
                copy(coordinates, corners[3 * ray + 1], CORNERS + 2 * ROW + ray);
                copy(coordinates, corners[3 * ray + 2], CORNERS + 4 * ROW + ray);
            }
            left ^= alike;
        }
    }

    private void copy(float[] coordinates, int vertex, int to) {
        rows[to] = coordinates[2 * vertex];
        rows[to + ROW] = coordinates[2 * vertex + 1];
    }

    /** Also measures the later corners from the first. */
    private void blend(float[] weights, int group) {
        for (int at = group; at < 2 * ROW; at += ROW) {
            FloatVector first = fromArray(FLOATS, rows, CORNERS + at);
            FloatVector second = fromArray(FLOATS, rows, CORNERS + 2 * ROW + at).sub(first);
            FloatVector third = fromArray(FLOATS, rows, CORNERS + 4 * ROW + at).sub(first);
            second.intoArray(rows, CORNERS + 2 * ROW + at);
            third.intoArray(rows, CORNERS + 4 * ROW + at);
            second.fma(fromArray(FLOATS, weights, group), third.fma(fromArray(FLOATS, weights, ROW + group), first))
                    .intoArray(spots.rows, Spots.U + at);
        }
    }

    private void differentiate(float[] triangles, int group) {
        FloatVector abU = fromArray(FLOATS, rows, CORNERS + 2 * ROW + group);
        FloatVector abV = fromArray(FLOATS, rows, CORNERS + 3 * ROW + group);
        FloatVector acU = fromArray(FLOATS, rows, CORNERS + 4 * ROW + group);
        FloatVector acV = fromArray(FLOATS, rows, CORNERS + 5 * ROW + group);
        FloatVector area = abU.mul(acV).sub(abV.mul(acU));
        // The inverse, or zero for a triangle that takes one colour from a palette.
        FloatVector scale = area.div(area.fma(area, broadcast(FLOATS, Float.MIN_NORMAL)));
        for (int at = group; at < 3 * ROW; at += ROW) {
            FloatVector a = fromArray(FLOATS, triangles, at);
            FloatVector ab = fromArray(FLOATS, triangles, 3 * ROW + at).sub(a).mul(scale);
            FloatVector ac = fromArray(FLOATS, triangles, 6 * ROW + at).sub(a).mul(scale);
            ab.mul(acV).sub(ac.mul(abV)).intoArray(spots.rows, Spots.ALONG_U + at);
            ac.mul(abU).sub(ab.mul(acU)).intoArray(spots.rows, Spots.ALONG_V + at);
        }
    }

    /** Turns the directions along u and v out of their instances' coordinates. */
    private void carryBack(int[] objects, long rays) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            if (loaded[ray] != objects[ray]) {
                loaded[ray] = objects[ray];
                float[] axes = atlas.chartOf(objects[ray]).axes;
                for (int row = 0; row < 9; row++) {
                    rows[AXES + row * ROW + ray] = axes[row];
                }
            }
        }
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            turn(Spots.ALONG_U, group, Packet.lanes(rays, group));
            turn(Spots.ALONG_V, group, Packet.lanes(rays, group));
        }
    }

    private void turn(int row, int group, int lanes) {
        VectorMask<Float> stays = LANE_BITS.and(lanes).eq(NO_BITS).cast(FLOATS);
        FloatVector x = fromArray(FLOATS, spots.rows, row + group);
        FloatVector y = fromArray(FLOATS, spots.rows, row + ROW + group);
        FloatVector z = fromArray(FLOATS, spots.rows, row + 2 * ROW + group);
        for (int at = group; at < 3 * ROW; at += ROW) {
            FloatVector sum =
                    y.fma(fromArray(FLOATS, rows, AXES + 3 * ROW + at), x.mul(fromArray(FLOATS, rows, AXES + at)));
            z.fma(fromArray(FLOATS, rows, AXES + 6 * ROW + at), sum)
                    .blend(fromArray(FLOATS, spots.rows, row + at), stays)
                    .intoArray(spots.rows, row + at);
        }
    }

    /**
     * Of {@code rays} that were just located, those whose mesh has tangents get them in three rows of {@code frames},
     * and in a fourth the side on which the picture's top lies, as in glTF. The others get the way along u, and zero.
     */
    public void findTangents(Surfaces surfaces, long rays, float[] frames) {
        System.arraycopy(spots.rows, Spots.ALONG_U, frames, 0, 3 * ROW);
        Arrays.fill(frames, 3 * ROW, 4 * ROW, 0);
        for (long left = rays & surfaces.met.mapped; left != 0; ) {
            int object = surfaces.objects[Packet.firstRay(left)];
            long alike = Rows.equal(surfaces.objects, object, left);
            Chart chart = atlas.chartOf(object);
            float[] tangents = chart.mapping.tangents();
            for (long rest = tangents.length == 0 ? 0 : alike; rest != 0; rest = Packet.afterFirstRay(rest)) {
                int ray = Packet.firstRay(rest);
                Vertices around = surfaces.vertices;
                vector.set(
                        around.blend(tangents, 4, 0, ray),
                        around.blend(tangents, 4, 1, ray),
                        around.blend(tangents, 4, 2, ray));
                Chart.turn(chart.axes, vector).store(frames, ray);
                frames[3 * ROW + ray] = around.blend(tangents, 4, 3, ray) < 0 ? -chart.handedness : chart.handedness;
            }
            left ^= alike;
        }
    }
}
