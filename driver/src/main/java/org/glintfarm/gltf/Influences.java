package org.glintfarm.gltf;

import java.util.Arrays;
import java.util.List;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Which joints move each vertex, and how much: in sets of four for each vertex, as the file has them. */
final class Influences {
    private static final int PER_SET = 4;
    private static final int MATRIX = 12;

    private final List<float[]> joints;
    private final List<float[]> weights;

    Influences(List<float[]> joints, List<float[]> weights) {
        this.joints = joints;
        this.weights = weights;
    }

    boolean isEmpty() {
        return joints.isEmpty();
    }

    void check(int jointCount, Pointer at) {
        for (int set = 0; set < joints.size(); set++) {
            float[] numbers = joints.get(set);
            float[] shares = weights.get(set);
            for (int place = 0; place < numbers.length; place++) {
                if (shares[place] > 0 && !(numbers[place] >= 0 && numbers[place] < jointCount)) {
                    throw at.error("JOINTS_" + set + " names joint " + (long) numbers[place] + ", but its skin has "
                            + jointCount + ", counted from 0");
                }
            }
        }
    }

    /** Moves the vertices, in place, each by the weighted mean of its joints' transforms. */
    void move(Vertices vertices, List<Transform> pose) {
        double[] matrices = new double[MATRIX * pose.size()];
        for (int joint = 0; joint < pose.size(); joint++) {
            Transform transform = pose.get(joint);
            List<Vec3> columns = List.of(transform.x(), transform.y(), transform.z(), transform.origin());
            for (int at = 0; at < MATRIX; at++) {
                matrices[MATRIX * joint + at] = columns.get(at / 3).get(at % 3);
            }
        }
        double[] sum = new double[MATRIX];
        for (int vertex = 0; vertex < vertices.positions().length / 3; vertex++) {
            blend(vertex, matrices, sum);
            move(vertices, vertex, sum);
        }
    }

    /** Quantized weights don't add up to 1 exactly. A vertex without any follows the first joint. */
    private void blend(int vertex, double[] matrices, double[] sum) {
        Arrays.fill(sum, 0);
        double total = 0;
        for (int set = 0; set < joints.size(); set++) {
            float[] numbers = joints.get(set);
            float[] shares = weights.get(set);
            for (int place = PER_SET * vertex; place < PER_SET * (vertex + 1); place++) {
                double share = shares[place];
                if (share > 0) {
                    total += share;
                    int first = MATRIX * (int) numbers[place];
                    for (int at = 0; at < MATRIX; at++) {
                        sum[at] += share * matrices[first + at];
                    }
                }
            }
        }
        double scale = 1 / total;
        for (int at = 0; at < MATRIX; at++) {
            sum[at] = total == 0 ? matrices[at] : sum[at] * scale;
        }
    }

    private static void move(Vertices vertices, int vertex, double[] m) {
        Transform transform = new Transform(
                new Vec3(m[0], m[1], m[2]),
                new Vec3(m[3], m[4], m[5]),
                new Vec3(m[6], m[7], m[8]),
                new Vec3(m[9], m[10], m[11]));
        transform.point(Vec3.of(vertices.positions(), 3 * vertex)).into(vertices.positions(), 3 * vertex);
        if (vertices.normals().length > 0) {
            storeUnit(
                    transform.forNormals().direction(Vec3.of(vertices.normals(), 3 * vertex)),
                    vertices.normals(),
                    3 * vertex);
        }
        if (vertices.tangents().length > 0) {
            storeUnit(transform.direction(Vec3.of(vertices.tangents(), 4 * vertex)), vertices.tangents(), 4 * vertex);
        }
    }

    private static void storeUnit(Vec3 direction, float[] values, int at) {
        double length = direction.length();
        if (length > 0 && Double.isFinite(length)) {
            direction.times(1 / length).into(values, at);
        } else {
            Vec3.ZERO.into(values, at);
        }
    }
}
