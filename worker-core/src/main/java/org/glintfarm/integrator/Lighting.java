package org.glintfarm.integrator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.glintfarm.light.Lamp;
import org.glintfarm.light.Panorama;
import org.glintfarm.light.StandIns;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.shading.Finishes;
import org.glintfarm.shading.Shadows;
import org.jspecify.annotations.Nullable;

/** A frame's lights and materials in the form that {@link Whitted} reads. Immutable, and shared by all threads. */
final class Lighting {
    final Lamp[] lamps;
    final List<Material> materials;
    final float[] finishes;
    final List<Rgb> transmissions;

    /** Makes every material white, and lit by as much of the sky as no lamp stands in for. */
    final float[] catcherFinishes;

    /** Null for an even sky, which is just the background. */
    final @Nullable Panorama panorama;

    final float[] background = new float[3];

    Lighting(Scene scene, Transform fromScene) {
        Sky sky = scene.sky();
        boolean preview = scene.tracing().method() == Tracing.Method.PREVIEW;
        List<Lamp> all = new ArrayList<>();
        scene.lights().forEach(light -> all.add(Lamp.of(light, fromScene)));
        boolean skyHasLamps = preview || sky.hasMap();
        if (skyHasLamps) {
            all.addAll(StandIns.forSky(sky));
        }
        if (preview) {
            all.addAll(StandIns.forGlowingObjects(scene, fromScene));
        }
        this.lamps = all.toArray(Lamp[]::new);
        this.materials = scene.materials();
        this.finishes = Finishes.tabulate(scene.materials(), scene.ambient());
        this.transmissions = Shadows.transmissionsOf(materials);
        Material white = new Material.Phong(
                Rgb.WHITE, Rgb.WHITE, Rgb.BLACK, 1, Material.Highlight.PHONG, Rgb.BLACK, Rgb.BLACK, 1, Rgb.BLACK);
        this.catcherFinishes = Finishes.tabulate(
                Collections.nCopies(scene.materials().size(), white), skyHasLamps ? Rgb.BLACK : sky.colour());
        this.panorama = sky.hasMap() ? new Panorama(sky) : null;
        sky.colour().into(background, 0);
    }

    void shine(Triple direction, Triple sky) {
        if (panorama == null) {
            sky.set(background[0], background[1], background[2]);
        } else {
            panorama.shine(direction, sky);
        }
    }
}
