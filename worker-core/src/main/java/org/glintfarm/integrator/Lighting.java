package org.glintfarm.integrator;

import java.util.List;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Transform;
import org.glintfarm.shading.Finishes;
import org.glintfarm.shading.Lamp;

/** A frame's lights and materials in the form that the integrator reads. Immutable, and shared by all threads. */
public final class Lighting {
    final Lamp[] lamps;
    final float[] finishes;
    final List<Rgb> transmissions;
    final float[] background = new float[3];

    public Lighting(Scene scene, Transform fromScene) {
        this.lamps =
                scene.lights().stream().map(light -> new Lamp(light, fromScene)).toArray(Lamp[]::new);
        this.finishes = Finishes.tabulate(scene.materials(), scene.ambient());
        this.transmissions = scene.materials().stream()
                .map(material -> material.asPhong().transmission())
                .toList();
        scene.sky().colour().into(background, 0);
    }
}
