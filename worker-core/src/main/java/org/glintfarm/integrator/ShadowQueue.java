package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.geometry.Intersector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.light.Incident;
import org.glintfarm.sampling.Triple;

/** Collects shadow rays into full packets, and harvests the light of those that get through. */
final class ShadowQueue {
    /** A ray stops short by this share of its length, so as not to meet the emitter that it aims at. */
    private static final float SHORTFALL = 0x1p-11f;

    private final Intersector intersector;
    private final Panes panes;
    private final Harvest harvest;
    private final Tally tally;
    private final Rays rays = new Rays();
    private final float[] lights = new float[3 * ROW];
    private final int[] owners = new int[Packet.SIZE];
    private final Triple arrived = new Triple();
    private int count;

    /** How many panes a ray may cross: the bounces that its path has left. Changes only when the queue is empty. */
    int mostPanes;

    ShadowQueue(Intersector intersector, Panes panes, Harvest harvest, Tally tally) {
        this.intersector = intersector;
        this.panes = panes;
        this.harvest = harvest;
        this.tally = tally;
    }

    static float reach(Incident incident) {
        return incident.distance * (1 - SHORTFALL);
    }

    void add(int owner, Triple origin, Incident incident, Triple light) {
        origin.store(rays.rows, Rays.ORIGIN + count);
        incident.direction.store(rays.rows, Rays.DIRECTION + count);
        rays.rows[Rays.LIMIT + count] = reach(incident);
        light.store(lights, count);
        owners[count++] = owner;
    }

    boolean isFull() {
        return count == Packet.SIZE;
    }

    void flush() {
        if (count == 0) {
            return;
        }
        long open = intersector.unblocked(rays, Packet.ALL >>> (Packet.SIZE - count));
        panes.dim(rays, open, lights, mostPanes);
        for (long rest = open; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            harvest.add(owners[ray], arrived.load(lights, ray));
        }
        tally.shadow += count;
        count = 0;
    }
}
