package org.glintfarm.light;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/** All that lights a frame. Immutable, and shared by all threads. */
public final class Sources {
    final GlowingObjects glowing;

    /** Lamps and glowing primitives. */
    final @Nullable LightTree tree;

    /** Suns, and the sky if it has a map. An even sky is found best by sampling materials alone. */
    final Distant[] distant;

    final Panorama panorama;
    final boolean hasDome;

    public Sources(Scene scene, Transform fromScene) {
        List<LightTree> bulbs = new ArrayList<>();
        List<Distant> far = new ArrayList<>();
        for (Light light : scene.lights()) {
            if (light instanceof Light.Directional sun) {
                far.add(new Sun(sun));
            } else {
                bulbs.add(new LightTree(new Bulb(Lamp.of(light, fromScene))));
            }
        }
        this.hasDome = scene.sky().hasMap();
        if (hasDome) {
            far.add(new Dome(scene.sky()));
        }
        this.glowing = new GlowingObjects(scene, fromScene);
        this.tree = LightTree.over(Stream.concat(glowing.leaves(), bulbs.stream()));
        this.distant = far.toArray(new Distant[0]);
        this.panorama = new Panorama(scene.sky());
    }
}
