package org.glintfarm.shading;

import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Transform;

/** A light in the form that the vector code reads. */
public final class Lamp {
    /** The position or, for a light infinitely far away, the direction towards it. */
    final float[] place = new float[3];

    final float[] strength = new float[3];

    /** 1 if {@link #place} is a position, 0 if it is a direction. */
    final float nearness;

    /** How far a shadow ray goes, for each unit from its surface to {@link #place}. */
    final float reach;

    /** 1 with inverse-square falloff, 0 without. */
    final float falloff;

    public Lamp(Light light, Transform fromScene) {
        light.strength().into(strength, 0);
        if (light instanceof Light.Point point) {
            fromScene.point(point.position()).into(place, 0);
            nearness = 1;
            reach = 1;
            falloff = point.falloff() == Light.Falloff.INVERSE_SQUARE ? 1 : 0;
        } else {
            ((Light.Directional) light).direction().unit().times(-1).into(place, 0);
            nearness = 0;
            reach = Rays.ENDLESS;
            falloff = 0;
        }
    }
}
