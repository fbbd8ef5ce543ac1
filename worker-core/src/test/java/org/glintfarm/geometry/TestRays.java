package org.glintfarm.geometry;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Vec3;

/** Fills and reads a packet one ray at a time. */
final class TestRays {
    private TestRays() {}

    /** Rays from around {@code origin} towards around {@code target}; {@code spread} says how far around. */
    static Rays bundle(RandomShapes random, Vec3 origin, Vec3 target, double spread) {
        Rays rays = new Rays();
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            aim(rays, ray, origin.plus(random.point(spread)), target.plus(random.point(spread)));
        }
        return rays;
    }

    static void aim(Rays rays, int ray, Vec3 origin, Vec3 target) {
        for (int axis = 0; axis < 3; axis++) {
            rays.rows[Rays.ORIGIN + axis * Packet.ROW + ray] = (float) origin.get(axis);
            rays.rows[Rays.DIRECTION + axis * Packet.ROW + ray] =
                    (float) target.minus(origin).unit().get(axis);
        }
        rays.rows[Rays.LIMIT + ray] = Rays.ENDLESS;
    }

    static Vec3 column(float[] rows, int at) {
        return new Vec3(rows[at], rows[at + Rays.Y], rows[at + Rays.Z]);
    }

    static Intersector intersector(Scene scene) {
        return new Intersector(
                new World(scene),
                scene.materials().stream()
                        .map(material -> material.asPhong().transmission())
                        .toList());
    }
}
