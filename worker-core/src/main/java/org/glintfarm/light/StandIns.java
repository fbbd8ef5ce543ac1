package org.glintfarm.light;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Lamps that give Whitted's integrator roughly the light of a sky or of glowing objects. */
public final class StandIns {
    private static final int SKY_LAMPS = 12;
    private static final int SKY_SAMPLES = 4181;
    private static final int MOST_GLOW_LAMPS = 16;

    /** Emitters with this {@link Glow#flatness} become a spot. */
    private static final float FLAT = 0.5f;

    /** With this inner angle, a spot's edge follows the cosine with which a flat emitter dims. */
    private static final double FLAT_INNER_ANGLE = 25;

    private StandIns() {}

    /** One directional lamp for each of a few even patches of sky, placed where the patch is brightest. */
    public static List<Lamp> forSky(Sky sky) {
        Triple[] patches = new Triple[SKY_LAMPS];
        Triple[] lights = new Triple[SKY_LAMPS];
        Triple[] directions = new Triple[SKY_LAMPS];
        for (int patch = 0; patch < SKY_LAMPS; patch++) {
            patches[patch] = new Triple();
            Warp.inCap(Triple.of(Vec3.Y), 2, (patch + 0.5f) / SKY_LAMPS, Warp.goldenStep(patch), patches[patch]);
            lights[patch] = new Triple();
            directions[patch] = new Triple();
        }
        Dome dome = new Dome(sky);
        Receiver anywhere = new Receiver();
        Incident incident = new Incident();
        for (int sample = 0; sample < SKY_SAMPLES; sample++) {
            if (dome.sample(anywhere, (sample + 0.5f) / SKY_SAMPLES, Warp.goldenStep(sample), incident)) {
                int patch = nearest(patches, incident.direction);
                float weight = 1 / (incident.density * SKY_SAMPLES * Series.PI);
                lights[patch].add(incident.light, weight);
                directions[patch].add(incident.direction, -weight * incident.light.mean());
            }
        }
        return IntStream.range(0, SKY_LAMPS)
                .filter(patch -> directions[patch].length() > 0)
                .mapToObj(patch -> Lamp.of(
                        new Light.Directional(directions[patch].asVector(), lights[patch].asColour(), 0),
                        Transform.IDENTITY))
                .toList();
    }

    private static int nearest(Triple[] patches, Triple direction) {
        int nearest = 0;
        for (int patch = 1; patch < patches.length; patch++) {
            nearest = patches[patch].dot(direction) > patches[nearest].dot(direction) ? patch : nearest;
        }
        return nearest;
    }

    /** One lamp for each of a few branches of the tree of glowing primitives; the brightest are divided most. */
    public static List<Lamp> forGlowingObjects(Scene scene, Transform fromScene) {
        LightTree root = LightTree.over(new GlowingObjects(scene, fromScene).leaves());
        List<LightTree> branches = new ArrayList<>(root == null ? List.of() : List.of(root));
        while (branches.size() < MOST_GLOW_LAMPS) {
            Optional<LightTree> brightest = branches.stream()
                    .filter(branch -> !branch.halves().isEmpty())
                    .max(Comparator.comparingDouble(branch -> branch.glow.power));
            if (brightest.isEmpty()) {
                break;
            }
            branches.remove(brightest.get());
            branches.addAll(brightest.get().halves());
        }
        return branches.stream().map(StandIns::lampFor).toList();
    }

    private static Lamp lampFor(LightTree branch) {
        Glow glow = branch.glow;
        Vec3 centre = glow.centre.asVector();
        Rgb ahead = power(branch).times(1 / Math.PI);
        Light light = glow.flatness > FLAT
                ? new Light.Spot(
                        centre, glow.facing.asVector(), FLAT_INNER_ANGLE, 90, ahead, Light.Falloff.INVERSE_SQUARE)
                : new Light.Point(centre, ahead.times(0.25), Light.Falloff.INVERSE_SQUARE);
        return Lamp.of(light, Transform.IDENTITY, 1.01 * glow.radius);
    }

    /** The {@link Glow#power} in each channel. */
    private static Rgb power(LightTree branch) {
        if (branch.emitter == null) {
            return branch.halves().stream().map(StandIns::power).reduce(Rgb.BLACK, Rgb::plus);
        }
        Triple colour = branch.emitter.colour();
        return colour.asColour().times(branch.glow.power / colour.mean());
    }
}
