package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.Node;
import java.util.List;
import java.util.function.Function;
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

    /** Of a quaternion x y z w, whatever its length. */
    private static Transform rotation(double[] quaternion) {
        Vec3 axis = vector(quaternion);
        double w = quaternion[3];
        double square = axis.dot(axis) + w * w;
        if (square == 0) {
            return Transform.IDENTITY;
        }
        Function<Vec3, Vec3> turn =
                v -> v.plus(axis.cross(axis.cross(v).plus(v.times(w))).times(2 / square));
        return new Transform(turn.apply(Vec3.X), turn.apply(Vec3.Y), turn.apply(Vec3.Z), Vec3.ZERO);
    }

    private static Vec3 vector(double[] values) {
        return new Vec3(values[0], values[1], values[2]);
    }
}
