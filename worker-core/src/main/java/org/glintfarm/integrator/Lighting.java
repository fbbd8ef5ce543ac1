package org.glintfarm.integrator;

import java.util.ArrayList;
import java.util.List;
import org.glintfarm.light.Lamp;
import org.glintfarm.light.Panorama;
import org.glintfarm.light.StandIns;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.shading.Finishes;
import org.jspecify.annotations.Nullable;

/** A frame's lights and materials in the form that {@link Whitted} reads. Immutable, and shared by all threads. */
final class Lighting {
    final Lamp[] lamps;
    final float[] finishes;
    final List<Rgb> transmissions;

    /** Null for an even sky, which is just the background. */
    final @Nullable Panorama panorama;

    final float[] background = new float[3];

    Lighting(Scene scene, Transform fromScene) {
        Sky sky = scene.sky();
        boolean preview = scene.tracing().method() == Tracing.Method.PREVIEW;
        List<Lamp> all = new ArrayList<>();
        scene.lights().forEach(light -> all.add(Lamp.of(light, fromScene)));
        if (preview || sky.hasMap()) {
            all.addAll(StandIns.forSky(sky));
        }
        if (preview) {
            all.addAll(StandIns.forGlowingObjects(scene, fromScene));
        }
        this.lamps = all.toArray(Lamp[]::new);
        this.finishes = Finishes.tabulate(scene.materials(), scene.ambient());
        this.transmissions = scene.materials().stream()
                .map(material -> material.asPhong().transmission())
                .toList();
        this.panorama = sky.hasMap() ? new Panorama(sky) : null;
        sky.colour().into(background, 0);
    }
}
