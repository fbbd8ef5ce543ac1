package org.glintfarm.scene;

/** The curve between linear light and stored values, both from 0 to 1. */
public enum Encoding {
    SRGB,
    LINEAR;

    public double toLinear(double stored) {
        if (this == LINEAR) {
            return stored;
        }
        return stored <= 0.04045 ? stored / 12.92 : StrictMath.pow((stored + 0.055) / 1.055, 2.4);
    }

    public double fromLinear(double light) {
        if (this == LINEAR) {
            return light;
        }
        return light <= 0.0031308 ? light * 12.92 : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055;
    }
}
