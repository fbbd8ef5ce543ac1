package org.glintfarm.load;

import java.util.List;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Binds transforms. */
final class Transforms {
    static final Varying<Transform> NONE = new Varying.Constant<>(Transform.IDENTITY);

    private Transforms() {}

    static Transform bind(Value value) {
        Fields steps = value.fields().allow("scale", "rotate", "translate");
        List<Value> scale = steps.get("scale", 1).triple("[x, y, z]");
        Transform transform =
                Transform.scale(new Vec3(factor(scale.get(0)), factor(scale.get(1)), factor(scale.get(2))));
        if (steps.has("rotate")) {
            transform = transform.then(Transform.rotation(steps.get("rotate").vector()));
        }
        if (steps.has("translate")) {
            transform =
                    transform.then(Transform.translation(steps.get("translate").vector()));
        }
        return transform;
    }

    /** Keyframes may pass through 0, which hides the object. */
    private static double factor(Value scale) {
        if (Math.abs(scale.number()) < 1 / Value.LARGEST && !scale.isKeyed()) {
            throw scale.mustBe("at least 1e-12 in size");
        }
        return scale.number();
    }

    /** Whether this leaves an object too flat or small for a ray to be carried into it. */
    static boolean collapses(Transform transform) {
        Transform inverse = transform.forNormals();
        double largest = Math.max(
                inverse.x().magnitude(),
                Math.max(inverse.y().magnitude(), inverse.z().magnitude()));
        return !(largest <= 2 * Value.LARGEST);
    }

    static Varying<Transform> chain(Varying<Transform> inner, Varying<Transform> outer) {
        if (inner.equals(NONE) || outer.equals(NONE)) {
            return inner.equals(NONE) ? outer : inner;
        }
        return inner.with(outer, Transform::then);
    }
}
