package org.glintfarm.scene;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded geometry for tests and benchmarks. */
public final class RandomShapes {
    private final Random random;

    public RandomShapes(long seed) {
        this.random = new Random(seed);
    }

    public Vec3 point(double reach) {
        return new Vec3(
                random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }

    /** Every kind of shape, baked and instanced, in every kind of material, over a floor. */
    public SceneBuilder jumble(int rounds) {
        SceneBuilder scene =
                new SceneBuilder().view(new Vec3(1, 2, 8), Vec3.ZERO).lamp(new Vec3(4, 9, 6));
        scene.light(new Light.Directional(new Vec3(1, -2, -1), new Rgb(0.4, 0.3, 0.2), 0));
        scene.add(new Shape.Plane(new Vec3(0, -3, 0), new Vec3(0.05, 1, 0)), SceneBuilder.CHALK);
        scene.add(particles(200, 2.5, 0.06), material());
        Mesh shared = ball(8, 0.1);
        for (int round = 0; round < rounds; round++) {
            Shape facet = new Shape.Facets(List.of(point(1.5), point(1.5), point(1.5)));
            Shape cone = new Shape.Cone(point(1), point(1), random.nextDouble(0.1, 0.5), round % 2 * 0.3);
            for (Shape shape : List.of(new Shape.Sphere(point(1), 0.6), cone, facet, shared, ball(3, 0.2))) {
                scene.add(shape, placement(), material());
            }
        }
        return scene;
    }

    private Material material() {
        return List.of(SceneBuilder.CHALK, SceneBuilder.MIRROR, SceneBuilder.GLASS)
                .get(random.nextInt(3));
    }

    /** Even, or else stretched and mirrored. */
    private Transform placement() {
        Vec3 scale = random.nextBoolean() ? new Vec3(0.6, 0.6, 0.6) : new Vec3(0.8, -0.4, 0.6);
        return Transform.scale(scale).then(Transform.rotation(point(180))).then(Transform.translation(point(2)));
    }

    public Particles particles(int count, double reach, double radius) {
        float[] spheres = new float[4 * count];
        for (int at = 0; at < spheres.length; at += 4) {
            point(reach).into(spheres, at);
            spheres[at + 3] = (float) radius;
        }
        return new Particles(spheres, new float[0]);
    }

    /** A closed, smooth-shaded unit ball of 4 x rings² triangles, whose radius varies by {@code bumps}. */
    public Mesh ball(int rings, double bumps) {
        int around = 2 * rings;
        float[] positions = new float[3 * (rings + 1) * around];
        for (int ring = 0; ring <= rings; ring++) {
            boolean pole = ring == 0 || ring == rings;
            for (int step = 0; step < around; step++) {
                double girth = pole ? 0 : Math.sin(Math.PI * ring / rings);
                double turn = 2 * Math.PI * step / around;
                new Vec3(girth * Math.cos(turn), Math.cos(Math.PI * ring / rings), girth * Math.sin(turn))
                        .times(pole ? 1 : 1 + bumps * random.nextDouble())
                        .into(positions, 3 * (ring * around + step));
            }
        }
        int[] triangles = IntStream.range(0, rings * around)
                .flatMap(corner -> {
                    int next = corner - corner % around + (corner + 1) % around;
                    return IntStream.of(corner, next, next + around, corner, next + around, corner + around);
                })
                .toArray();
        return new Mesh(positions, triangles, positions, new float[0]);
    }
}
