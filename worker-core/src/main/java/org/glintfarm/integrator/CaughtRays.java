package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Rays;
import org.glintfarm.light.Lamp;
import org.glintfarm.shading.DirectLight;
import org.glintfarm.shading.Finishes;
import org.glintfarm.shading.Shadows;

/** Finds the shade on a shadow catcher for {@link Whitted}, by lighting it with shadows and without. For one thread. */
final class CaughtRays {
    final Shade shade = new Shade();

    private final Lighting lighting;
    private final Surfaces surfaces;
    private final Finishes white;
    private final DirectLight directLight;

    CaughtRays(Lighting lighting, Shadows shadows, Surfaces surfaces) {
        this.lighting = lighting;
        this.surfaces = surfaces;
        this.white = new Finishes(lighting.catcherFinishes);
        this.directLight = new DirectLight(shadows, surfaces, white);
    }

    /** Returns how many rays faced a lamp. */
    int measure(Rays view, long caught, boolean shadows) {
        white.gather(surfaces, caught);
        light(view, caught, /* shadows= */ false, shade.offered);
        return light(view, caught, shadows, shade.arrived);
    }

    private int light(Rays view, long caught, boolean shadows, float[] sums) {
        int facing = 0;
        directLight.begin(view, caught);
        for (Lamp lamp : lighting.lamps) {
            facing += Long.bitCount(directLight.add(lamp, view, caught, shadows));
        }
        System.arraycopy(directLight.rows, DirectLight.COLOUR, sums, 0, 3 * ROW);
        return facing;
    }
}
