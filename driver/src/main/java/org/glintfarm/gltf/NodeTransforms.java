package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.Node;
import java.util.List;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A node's transform within its parent. */
final class NodeTransforms {
    private NodeTransforms() {}

    static Playing<Transform> local(Node node, int index, Pointer at, Clips clips) {
        Playing<double[]> scale = clips.play(index, "scale", at.numbers(node.getScale(), "scale", 1, 1, 1));
        Playing<double[]> rotation =
                clips.play(index, "rotation", at.numbers(node.getRotation(), "rotation", 0, 0, 0, 1));
        Playing<double[]> shift =
                clips.play(index, "translation", at.numbers(node.getTranslation(), "translation", 0, 0, 0));
        Playing<Transform> steps = Playing.of(
                seconds -> Transform.scale(vector(scale.at(seconds)))
                        .then(rotation(rotation.at(seconds)))
                        .then(Transform.translation(vector(shift.at(seconds)))),
                List.of(scale, rotation, shift));
        if (node.getMatrix() == null || !steps.isStill()) {
            return steps;
        }
        at.numbers(node.getMatrix(), "matrix", new double[16]);
        return new Playing.Still<>(matrix(node.getMatrix(), 0));
    }

    /** Sixteen numbers, column by column. */
    static Transform matrix(float[] values, int at) {
        return new Transform(
                Vec3.of(values, at), Vec3.of(values, at + 4), Vec3.of(values, at + 8), Vec3.of(values, at + 12));
    }

    private static Transform rotation(double[] quaternion) {
        return Transform.quaternion(vector(quaternion), quaternion[3]);
    }

    private static Vec3 vector(double[] values) {
        return new Vec3(values[0], values[1], values[2]);
    }
}
