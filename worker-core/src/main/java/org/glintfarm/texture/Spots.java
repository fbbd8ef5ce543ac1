package org.glintfarm.texture;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;

/** Where each ray of a packet lies in texture coordinates, and how much it sees around there, as rows. */
public final class Spots {
    public static final int U = 0;
    public static final int V = ROW;

    /** Three rows: how far the surface goes, and which way, as u grows by 1. Zero where the coordinates don't say. */
    public static final int ALONG_U = 2 * ROW;

    public static final int ALONG_V = 5 * ROW;

    /** Three rows: the ellipse that the ray covers, as the products uu, uv and vv of its axes, summed over both. */
    static final int ELLIPSE = 8 * ROW;

    /** Rows for the directions along u and v: their parts along the ray. */
    private static final int DEPTHS = 11 * ROW;

    public final float[] rows = new float[13 * ROW];

    /** Makes each ray see a single point. */
    public void sharpen() {
        Arrays.fill(rows, ELLIPSE, DEPTHS, 0);
    }

    /** Makes each of {@code hits} see what a beam as wide as its entry in {@code widths} covers of the surface. */
    public void widen(Rays rays, long hits, float[] widths) {
        for (long rest = hits; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            Rows.dot(rays.rows, Rays.DIRECTION + group, rows, ALONG_U + group, rows, DEPTHS + group);
            Rows.dot(rays.rows, Rays.DIRECTION + group, rows, ALONG_V + group, rows, DEPTHS + ROW + group);
            foreshorten(rays.rows, group, widths);
            invert(group);
        }
    }

    /** Stores the products of the directions along u and v, as the ray sees them and in its widths. */
    private void foreshorten(float[] rays, int group, float[] widths) {
        FloatVector scale =
                broadcast(FLOATS, 1).div(fromArray(FLOATS, widths, group).add(1e-15f));
        FloatVector uu = FloatVector.zero(FLOATS);
        FloatVector uv = FloatVector.zero(FLOATS);
        FloatVector vv = FloatVector.zero(FLOATS);
        for (int at = group; at < 3 * ROW; at += ROW) {
            FloatVector back = fromArray(FLOATS, rays, Rays.DIRECTION + at).neg();
            FloatVector u = back.fma(fromArray(FLOATS, rows, DEPTHS + group), fromArray(FLOATS, rows, ALONG_U + at))
                    .mul(scale);
            FloatVector v = back.fma(
                            fromArray(FLOATS, rows, DEPTHS + ROW + group), fromArray(FLOATS, rows, ALONG_V + at))
                    .mul(scale);
            uu = u.fma(u, uu);
            uv = u.fma(v, uv);
            vv = v.fma(v, vv);
        }
        uu.intoArray(rows, ELLIPSE + group);
        uv.intoArray(rows, ELLIPSE + ROW + group);
        vv.intoArray(rows, ELLIPSE + 2 * ROW + group);
    }

    /** The ellipse is the inverse of those products. Where they have none, the ray sees a point. */
    private void invert(int group) {
        FloatVector uu = fromArray(FLOATS, rows, ELLIPSE + group);
        FloatVector uv = fromArray(FLOATS, rows, ELLIPSE + ROW + group);
        FloatVector vv = fromArray(FLOATS, rows, ELLIPSE + 2 * ROW + group);
        // A little over the exact value, so that rounding leaves it positive for a surface seen edge on.
        FloatVector determinant = uu.mul(vv).mul(1.000001f).sub(uv.mul(uv));
        VectorMask<Float> usable = determinant.compare(GT, Float.MIN_NORMAL);
        FloatVector scale = broadcast(FLOATS, 1).div(determinant);
        FloatVector zero = FloatVector.zero(FLOATS);
        zero.blend(vv.mul(scale), usable).intoArray(rows, ELLIPSE + group);
        zero.blend(uv.mul(scale).neg(), usable).intoArray(rows, ELLIPSE + ROW + group);
        zero.blend(uu.mul(scale), usable).intoArray(rows, ELLIPSE + 2 * ROW + group);
    }
}
