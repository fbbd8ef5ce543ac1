package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Rays;

/** Starts rays from surfaces. */
public final class Departures {
    private Departures() {}

    /** Gives a group's rays, which have their directions, an origin just clear of the surface on the side they go to. */
    public static void leave(Surfaces surfaces, int group, Rays rays) {
        FloatVector side = FloatVector.zero(FLOATS);
        for (int at = group; at < 3 * ROW; at += ROW) {
            side = fromArray(FLOATS, surfaces.rows, Surfaces.CLEARANCE + at)
                    .fma(fromArray(FLOATS, rays.rows, Rays.DIRECTION + at), side);
        }
        FloatVector sign = broadcast(FLOATS, 1).blend(-1, side.lt(0));
        for (int at = group; at < 3 * ROW; at += ROW) {
            fromArray(FLOATS, surfaces.rows, Surfaces.CLEARANCE + at)
                    .fma(sign, fromArray(FLOATS, surfaces.rows, Surfaces.POSITION + at))
                    .intoArray(rays.rows, Rays.ORIGIN + at);
        }
    }
}
