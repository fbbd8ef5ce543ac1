package org.glintfarm.load;

import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Rgb;

/** Binds lights. */
final class Lights {
    private Lights() {}

    static Light bind(Value value) {
        String type = value.fields().type("point", "directional");
        Fields light = value.fields().named(type + " light");
        light.allow("type", type.equals("point") ? "position" : "direction", "color", "intensity", "falloff");
        Rgb strength =
                light.get("color", 1).colour().times(light.get("intensity", 1).nonNegative());
        boolean fades =
                light.get("falloff", "none").word("none", "inverseSquare").equals("inverseSquare");
        if (type.equals("point")) {
            Light.Falloff falloff = fades ? Light.Falloff.INVERSE_SQUARE : Light.Falloff.NONE;
            return new Light.Point(light.get("position").vector(), strength, falloff);
        }
        if (fades) {
            throw light.get("falloff").error("a directional light has no distance to fall off with");
        }
        return new Light.Directional(light.get("direction").direction(), strength, 0);
    }
}
