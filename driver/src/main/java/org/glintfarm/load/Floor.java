package org.glintfarm.load;

import java.util.Optional;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** The "floor" object: a level plane that finds its own place, just under all the others. */
final class Floor {
    static final Material MATERIAL = new Material.ShadowCatcher(Rgb.grey(0.5));
    static final Varying<Optional<Shape>> SHAPE =
            new Varying.Constant<>(Optional.of(new Shape.Plane(Vec3.ZERO, Vec3.Y)));

    /** As a share of the objects' size. It keeps a flat underside from fighting with the floor. */
    private static final double GAP = 1e-4;

    private Floor() {}

    static Varying<Transform> under(Bounds box) {
        Vec3 middle = box.centre();
        return new Varying.Constant<>(
                Transform.translation(new Vec3(middle.x(), box.min().y() - GAP * box.diagonal(), middle.z())));
    }
}
