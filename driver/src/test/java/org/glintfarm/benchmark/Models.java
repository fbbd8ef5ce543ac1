package org.glintfarm.benchmark;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.BiFunction;
import org.glintfarm.scene.Vec3;

/** Writes seeded models as binary PLY files. Each fits in a ball of about radius 3 that rests on y = 0. */
record Models(Path folder, long seed) {

    /** A rippled ring, smooth-shaded. */
    String ring(int triangles) throws IOException {
        int around = (int) Math.sqrt(triangles / 8.0);
        int along = triangles / (2 * around);
        Random random = new Random(seed);
        int ripplesAlong = random.nextInt(40, 80);
        int ripplesAround = random.nextInt(8, 16);
        BiFunction<Integer, Integer, Vec3> surface = (step, turn) -> {
            double u = 2 * Math.PI * step / along;
            double v = 2 * Math.PI * turn / around;
            double thickness = 0.8 + 0.03 * Math.sin(ripplesAlong * u) * Math.sin(ripplesAround * v);
            double reach = 2.1 + thickness * Math.cos(v);
            return new Vec3(
                    reach * Math.cos(u), 1.3 + 0.4 * Math.sin(3 * u) + thickness * Math.sin(v), reach * Math.sin(u));
        };
        return write("ring-" + triangles, "x y z nx ny nz", along * around, 2 * along * around, out -> {
            for (int vertex = 0; vertex < along * around; vertex++) {
                int step = vertex / around;
                int turn = vertex % around;
                Vec3 point = surface.apply(step, turn);
                put(out, point);
                put(
                        out,
                        surface.apply(step, turn + 1)
                                .minus(point)
                                .cross(surface.apply(step + 1, turn).minus(point))
                                .unit());
            }
            for (int vertex = 0; vertex < along * around; vertex++) {
                int beside = vertex - vertex % around + (vertex + 1) % around;
                int ahead = (vertex + around) % (along * around);
                putFace(out, vertex, beside, (beside + around) % (along * around));
                putFace(out, vertex, (beside + around) % (along * around), ahead);
            }
        });
    }

    /** Long, thin triangles that point every way: the worst case for boxes. */
    String straw(int triangles) throws IOException {
        Random random = new Random(seed);
        return write("straw-" + triangles, "x y z", 3 * triangles, triangles, out -> {
            for (int triangle = 0; triangle < triangles; triangle++) {
                Vec3 middle = gaussian(random).times(0.8).plus(new Vec3(0, 2, 0));
                Vec3 half = gaussian(random).unit().times(0.5);
                put(out, middle.minus(half));
                put(out, middle.plus(half));
                put(out, middle.plus(gaussian(random).unit().times(0.005)));
            }
            for (int triangle = 0; triangle < triangles; triangle++) {
                putFace(out, 3 * triangle, 3 * triangle + 1, 3 * triangle + 2);
            }
        });
    }

    /** Equal spheres along the arms of a spiral. */
    String galaxy(int spheres) throws IOException {
        Random random = new Random(seed);
        return write("galaxy-" + spheres, "x y z radius", spheres, 0, out -> {
            for (int sphere = 0; sphere < spheres; sphere++) {
                double reach = 3 * Math.sqrt(random.nextDouble());
                double turn = 1.5 * reach + Math.PI * random.nextInt(2);
                put(
                        out,
                        new Vec3(reach * Math.cos(turn), 1.2, reach * Math.sin(turn))
                                .plus(gaussian(random).times(0.3)));
                out.writeFloat((float) (0.6 / Math.cbrt(spheres)));
            }
        });
    }

    private static Vec3 gaussian(Random random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    private String write(String name, String columns, int vertices, int faces, Body body) throws IOException {
        Path file = folder.resolve(name + ".ply");
        if (!Files.exists(file)) {
            try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                out.writeBytes("ply\nformat binary_big_endian 1.0\nelement vertex " + vertices + "\n");
                out.writeBytes(columns.replaceAll("(\\w+) ?", "property float $1\n"));
                out.writeBytes("element face " + faces + "\nproperty list uchar int vertex_indices\nend_header\n");
                body.write(out);
            }
        }
        return name + ".ply";
    }

    private static void put(DataOutputStream out, Vec3 point) throws IOException {
        for (int axis = 0; axis < 3; axis++) {
            out.writeFloat((float) point.get(axis));
        }
    }

    private static void putFace(DataOutputStream out, int... corners) throws IOException {
        out.writeByte(corners.length);
        for (int corner : corners) {
            out.writeInt(corner);
        }
    }

    private interface Body {
        void write(DataOutputStream out) throws IOException;
    }
}
