package org.glintfarm.load;

import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Vec3;

/** Binds lights. */
final class Lights {
    private static final double DEFAULT_OUTER_ANGLE = 45;

    private Lights() {}

    static Light bind(Value value) {
        String type = value.fields().type("point", "spot", "directional");
        Fields light = value.fields().named(type + " light");
        return switch (type) {
            case "point" -> point(light);
            case "spot" -> spot(light);
            default -> directional(light);
        };
    }

    /** "color" times "intensity". */
    static Rgb strength(Fields light) {
        return light.get("color", 1).colour().times(light.get("intensity", 1).nonNegative());
    }

    private static Light point(Fields light) {
        light.allow("type", "position", "color", "intensity", "falloff");
        return new Light.Point(light.get("position").vector(), strength(light), falloff(light));
    }

    private static Light spot(Fields light) {
        light.allow(
                "type", "position", "lookAt", "direction", "innerAngle", "outerAngle", "color", "intensity", "falloff");
        light.refuseBoth("lookAt", "direction");
        Vec3 position = light.get("position").vector();
        double outer = light.get("outerAngle", DEFAULT_OUTER_ANGLE).between(0, 90);
        Value inner = light.get("innerAngle", 0);
        if (inner.nonNegative() > outer) {
            throw inner.mustBe("at most outerAngle");
        }
        return new Light.Spot(position, axis(light, position), inner.number(), outer, strength(light), falloff(light));
    }

    private static Vec3 axis(Fields spot, Vec3 position) {
        if (spot.has("direction")) {
            return spot.get("direction").direction();
        }
        Value target =
                spot.find("lookAt").orElseThrow(() -> spot.error("spot light needs \"lookAt\" or \"direction\""));
        Vec3 axis = target.vector().minus(position);
        if (axis.length() == 0) {
            throw target.error("lookAt is the light's own position, which gives it no direction");
        }
        return axis;
    }

    private static Light directional(Fields light) {
        light.allow("type", "direction", "angle", "color", "intensity", "falloff");
        if (falloff(light) != Light.Falloff.NONE) {
            throw light.get("falloff").error("a directional light has no distance to fall off with");
        }
        return new Light.Directional(
                light.get("direction").direction(),
                strength(light),
                light.get("angle", 0).between(0, 180));
    }

    private static Light.Falloff falloff(Fields light) {
        return light.get("falloff", "none").word("none", "inverseSquare").equals("none")
                ? Light.Falloff.NONE
                : Light.Falloff.INVERSE_SQUARE;
    }
}
