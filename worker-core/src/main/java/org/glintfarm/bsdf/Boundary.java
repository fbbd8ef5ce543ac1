package org.glintfarm.bsdf;

import org.glintfarm.sampling.Triple;

/** What light does at a smooth boundary between two clear materials. {@code ratio} is the far ior over the near one. */
final class Boundary {
    private Boundary() {}

    /** The share that is reflected, by Fresnel's equations for unpolarized light. */
    static float reflectance(float cosine, float ratio) {
        float bentSquared = ratio * ratio - 1 + cosine * cosine;
        if (bentSquared <= 0 || cosine <= 0) {
            return 1;
        }
        float bent = (float) Math.sqrt(bentSquared);
        float across = (cosine - bent) / (cosine + bent);
        float along = (ratio * ratio * cosine - bent) / (ratio * ratio * cosine + bent);
        return (across * across + along * along) / 2;
    }

    static void reflect(Triple view, Triple normal, Triple direction) {
        direction.set(view).scale(-1).reflect(normal);
    }

    /** Bends by Snell's law. False if the light is totally reflected instead. */
    static boolean refract(Triple view, Triple normal, float ratio, Triple direction) {
        float cosine = view.dot(normal);
        float bentSquared = ratio * ratio - 1 + cosine * cosine;
        if (bentSquared <= 0) {
            return false;
        }
        direction
                .set(view)
                .scale(-1)
                .add(normal, cosine - (float) Math.sqrt(bentSquared))
                .normalise();
        return true;
    }
}
