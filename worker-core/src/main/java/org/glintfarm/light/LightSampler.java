package org.glintfarm.light;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;

/** Chooses a source for a receiver to aim at, and weighs the light that paths run into against that. For one thread. */
public final class LightSampler {
    public final Receiver receiver = new Receiver();
    public final Incident incident = new Incident();

    private final Sources sources;
    private final Strategy strategy;

    /** The receiver's chance of choosing each distant source, and then the tree. */
    private final float[] chances;

    private final int choices;

    public LightSampler(Sources sources, Strategy strategy) {
        this.sources = sources;
        this.strategy = strategy;
        this.choices = sources.distant.length + (sources.tree == null ? 0 : 1);
        this.chances = new float[choices];
        Arrays.fill(chances, 1);
    }

    public boolean hasSources() {
        return choices > 0;
    }

    /** Fills in the incident for the receiver, by two numbers in [0, 1). False if no light comes of them. */
    public boolean sample(float u, float v) {
        weighChoices();
        int choice = 0;
        float start = 0;
        while (choice < choices - 1 && u >= start + chances[choice]) {
            start += chances[choice++];
        }
        incident.chance = chances[choice];
        float rest = choices == 1 ? u : Warp.reuse(u, start, incident.chance);
        return incident.chance > 0
                && (choice < sources.distant.length
                        ? sources.distant[choice].sample(receiver, rest, v, incident)
                        : requireNonNull(sources.tree).sample(receiver, rest, v, incident));
    }

    /** By the root of their importance, since the brightest may well be hidden, as the sun is indoors. */
    private void weighChoices() {
        if (choices < 2) {
            return;
        }
        float total = Float.MIN_NORMAL;
        for (int choice = 0; choice < choices; choice++) {
            chances[choice] = (float) Math.sqrt(
                    choice < sources.distant.length
                            ? sources.distant[choice].importance(receiver)
                            : requireNonNull(sources.tree).glow.importance(receiver));
            total += chances[choice];
        }
        for (int choice = 0; choice < choices; choice++) {
            chances[choice] /= total;
        }
    }

    /**
     * The share that counts of a glowing primitive's light, which a ray from the receiver met at the incident's
     * direction and distance. {@code scattering} is the density with which the ray was chosen.
     */
    public float shareOf(int object, int element, boolean front, float scattering) {
        LightTree leaf = sources.glowing.leafOf(object, element, front);
        if (leaf == null || scattering == Warp.EXACT) {
            return 1;
        }
        weighChoices();
        return strategy.foundShare(chances[choices - 1] * leaf.density(receiver, incident), scattering);
    }

    /** Sets what the camera sees of the sky in the incident's direction. */
    public void seeSky(Triple light) {
        sources.panorama.shine(incident.direction, light);
    }

    /** Sets the light that counts for a ray that left the receiver in the incident's direction, and met nothing. */
    public void escape(float scattering, Triple light) {
        if (sources.hasDome) {
            light.fill(0);
        } else {
            seeSky(light);
        }
        for (int choice = 0; choice < sources.distant.length; choice++) {
            Distant source = sources.distant[choice];
            if (source.shine(incident.direction, incident.light)) {
                weighChoices();
                light.add(
                        incident.light,
                        strategy.foundShare(chances[choice] * source.density(receiver, incident), scattering));
            }
        }
    }
}
