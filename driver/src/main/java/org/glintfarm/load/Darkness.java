package org.glintfarm.load;

import java.util.List;
import java.util.Optional;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;

/** Explains a picture that will be dark. */
final class Darkness {
    private Darkness() {}

    /** What follows from a lack of lights, unless something else makes up for it. */
    static Optional<String> withoutLights(Tracing.Method method, Sky sky, List<Material> palette) {
        boolean shines = !sky.colour().isBlack()
                || palette.stream().anyMatch(material -> !material.emission().isBlack());
        boolean hasAmbient = palette.stream()
                .anyMatch(material -> !material.asPhong().ambient().isBlack());
        if (method == Tracing.Method.PATH) {
            return shines ? Optional.empty() : Optional.of(", emission or background, so the picture is black");
        }
        if (hasAmbient || sky.hasMap() || (shines && method == Tracing.Method.PREVIEW)) {
            return Optional.empty();
        }
        String hint = "; emission and background light them only if render.integrator is path or preview";
        return Optional.of(", so its objects are dark" + (shines ? hint : ""));
    }
}
