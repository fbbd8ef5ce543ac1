package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Transform;

/** Reads punctual lights. glTF gives lux and candela, but not how many of them make white. */
final class Lamps {
    /** Blender's exporter multiplies by this, so dividing gives Cycles' brightness. */
    private static final double LUMENS_PER_WATT = 683;
    /** Above these, a file made for a viewer that shows pi lux as white would be burnt out. */
    private static final double BRIGHT_LUX = 100;

    private static final double BRIGHT_CANDELA = 1000;

    private final Pointer root;
    private final List<Extensions.Lamp> lamps;
    private final double whiteLux;
    private final boolean fromBlender;

    Lamps(GlTF json, Pointer root) {
        this.root = root;
        lamps = Json.extension(json, Extensions.LIGHTS, Extensions.Lights.class, root)
                .map(all -> all.lights)
                .orElse(List.of());
        String generator = Objects.requireNonNullElse(json.getAsset().getGenerator(), "");
        fromBlender = generator.startsWith("Khronos glTF Blender I/O");
        boolean physical = generator.matches("Khronos glTF Blender I/O v(3\\.[4-9]|[4-9]|[1-9]\\d).*")
                || lamps.stream()
                        .anyMatch(lamp ->
                                lamp.intensity > (lamp.type.equals("directional") ? BRIGHT_LUX : BRIGHT_CANDELA));
        whiteLux = Math.PI * (physical ? LUMENS_PER_WATT : 1);
    }

    Optional<Playing<Light>> of(Node node, Pointer nodeAt, Playing<Transform> world) {
        return Json.extension(node, Extensions.LIGHTS, Extensions.Lights.class, nodeAt)
                .map(choice -> {
                    int index = nodeAt.required(choice.light, "light");
                    Function<Transform, Light> placed = light(
                            nodeAt.pick(lamps, "lights", index),
                            root.key("extensions").key(Extensions.LIGHTS).item("lights", index));
                    return Playing.of(seconds -> placed.apply(world.at(seconds)), List.of(world));
                });
    }

    private Function<Transform, Light> light(Extensions.Lamp lamp, Pointer at) {
        Rgb strength = at.colour(lamp.color, "color", 1, 1, 1)
                .times(Math.max(0, at.number(lamp.intensity, "intensity", 1)) / whiteLux);
        double outer = degrees(at.number(lamp.spot.outerConeAngle, "outerConeAngle", 0));
        double written = Math.min(outer, degrees(at.number(lamp.spot.innerConeAngle, "innerConeAngle", 0)));
        double inner = fromBlender && outer > 0 ? asInCycles(written, outer) : written;
        return switch (lamp.type) {
            case "directional" -> world -> new Light.Directional(Cameras.forward(world), strength, 0);
            case "point" -> world -> new Light.Point(world.origin(), strength, Light.Falloff.INVERSE_SQUARE);
            case "spot" ->
                world -> new Light.Spot(
                        world.origin(), Cameras.forward(world), inner, outer, strength, Light.Falloff.INVERSE_SQUARE);
            default -> throw at.error("type must be directional, point or spot");
        };
    }

    /**
     * Blender writes a spot's blend as a share of its angle, but Cycles takes it as a share of the cosines, and fades along
     * a smoothstep. glTF's square loses as much light over three quarters of that width.
     */
    private static double asInCycles(double inner, double outer) {
        double rim = StrictMath.cos(Math.toRadians(outer));
        return Math.min(outer, degrees(StrictMath.acos(rim + 0.75 * (1 - inner / outer) * (1 - rim))));
    }

    private static double degrees(double radians) {
        return Math.max(0, Math.min(90, Math.toDegrees(radians)));
    }
}
