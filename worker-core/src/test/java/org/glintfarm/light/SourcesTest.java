package org.glintfarm.light;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.sampling.ChiSquare.SIGNIFICANCE;
import static org.glintfarm.scene.SceneBuilder.glowing;
import static org.junit.jupiter.api.Named.named;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.ChiSquare;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is aimed at must be what a ray finds there, as often as the density says. */
class SourcesTest {
    private static final Transform ABOVE =
            Transform.rotation(new Vec3(20, 30, 10)).then(Transform.translation(new Vec3(0.2, 2, 0.1)));
    private static final Transform STRETCHED =
            Transform.scale(new Vec3(-1.3, 0.5, 0.8)).then(ABOVE);

    private final Receiver receiver = new Receiver();
    private final Incident incident = new Incident();
    private final Rays rays = new Rays();
    private final Surfaces surfaces = new Surfaces();

    private static Scene alone(Shape shape, Transform transform) {
        return new SceneBuilder().add(shape, transform, glowing(1)).build();
    }

    static List<Named<Scene>> emitters() {
        RandomShapes random = new RandomShapes(1);
        Shape cone = new Shape.Cone(new Vec3(-1, 0, 0), Vec3.X, 0.7, 0.1);
        Shape sphere = new Shape.Sphere(new Vec3(0.1, 0, 0), 1);
        Shape ball = random.ball(6, 0.1);
        return List.of(
                named("triangle", alone(new Shape.Facets(List.of(Vec3.X, Vec3.Z, new Vec3(-1, 0, -1))), ABOVE)),
                named("sphere", alone(sphere, ABOVE)),
                named("ellipsoid", alone(sphere, STRETCHED)),
                named("cone", alone(cone, ABOVE)),
                named("stretched cone", alone(cone, STRETCHED)),
                named("fine panel", alone(Fixtures.panel(40), ABOVE)),
                named("particles", alone(random.particles(100, 1, 0.15), ABOVE)),
                named(
                        "instances, one of them mirrored",
                        new SceneBuilder()
                                .add(ball, STRETCHED, glowing(1))
                                .add(ball, Transform.translation(new Vec3(2, 1.5, 0)), glowing(3))
                                .build()));
    }

    @ParameterizedTest
    @MethodSource("emitters")
    void theTreeAndItsEmittersFollowTheirDensity(Scene scene) {
        World world = new World(scene);
        Intersector intersector =
                new Intersector(world, Collections.nCopies(scene.materials().size(), Rgb.BLACK));
        Sources sources = new Sources(scene, world.fromScene());
        LightTree tree = requireNonNull(sources.tree);
        receiver.position.set(Triple.of(world.fromScene().point(Vec3.ZERO)));
        receiver.normal.set(0, 1, 0);
        double p = new ChiSquare(Vec3.Y, 60)
                .test(
                        (random, direction) -> {
                            incident.chance = 1;
                            receiver.spare = random.nextFloat();
                            if (!tree.sample(receiver, random.nextFloat(), random.nextFloat(), incident)) {
                                return false;
                            }
                            float aimed = incident.distance;
                            float density = incident.chance * incident.density;
                            float found = trace(intersector, sources, direction.set(incident.direction));
                            return Math.abs(incident.distance / aimed - 1) < 1e-4
                                    && Math.abs(found / density - 1) < 0.01;
                        },
                        direction -> trace(intersector, sources, direction));
        assertThat(p).isGreaterThan(SIGNIFICANCE);
    }

    /** The density of whatever a ray meets first; 0 for a back, or for a surface so slanted that no grid resolves it. */
    private float trace(Intersector intersector, Sources sources, Triple direction) {
        receiver.position.store(rays.rows, Rays.ORIGIN);
        direction.store(rays.rows, Rays.DIRECTION);
        rays.rows[Rays.LIMIT] = Rays.ENDLESS;
        if (intersector.nearest(rays, 1, surfaces) == 0 || (surfaces.entering() & 1) == 0) {
            return 0;
        }
        Triple normal = new Triple().load(surfaces.rows, Surfaces.CLEARANCE).normalise();
        incident.direction.set(direction);
        incident.distance = rays.rows[Rays.LIMIT];
        LightTree leaf =
                requireNonNull(sources.glowing.leafOf(surfaces.objects[0], surfaces.elements[0], /* front= */ true));
        return normal.dot(direction) < -0.2 ? leaf.density(receiver, incident) : 0;
    }

    private double testDistant(Distant source, ChiSquare test) {
        Triple radiance = new Triple();
        return test.test(
                (random, direction) -> source.sample(receiver, random.nextFloat(), random.nextFloat(), incident)
                        && source.shine(direction.set(incident.direction), radiance)
                        && Math.abs(radiance.mean() - incident.light.mean()) < 0.01 * (1 + radiance.mean()),
                direction -> {
                    incident.direction.set(direction);
                    return source.shine(direction, radiance) ? source.density(receiver, incident) : 0;
                });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 20, 180})
    void aSunFollowsItsDensity(double angle) {
        Vec3 towards = new Vec3(1, 2, 3).unit();
        Sun sun = new Sun(new Light.Directional(towards.times(-2), Rgb.WHITE, angle));
        assertThat(testDistant(sun, new ChiSquare(towards, angle))).isGreaterThan(SIGNIFICANCE);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "16, 8", "37, 20"})
    void aSkyMapFollowsItsDensity(int width, int height) {
        Dome dome = new Dome(Fixtures.mottledSky(width, height, 5));
        assertThat(testDistant(dome, new ChiSquare(Vec3.Y, 180))).isGreaterThan(SIGNIFICANCE);
    }

    /** If the tree ruled out a lamp that reaches the receiver, the sum would fall short. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void choosingAmongLampsAndSunsGivesTheirSum(int seed) {
        RandomShapes shapes = new RandomShapes(seed);
        Random random = new Random(seed);
        SceneBuilder scene = new SceneBuilder()
                .light(new Light.Directional(new Vec3(3, -4, 0), Rgb.grey(2), 0))
                .light(new Light.Directional(Vec3.Y, Rgb.grey(9), 0));
        double expected = 2 * 0.8;
        for (int lamp = 0; lamp < 300; lamp++) {
            Vec3 place = shapes.point(5);
            Vec3 axis = shapes.point(1).unit();
            double outer = random.nextDouble(1, 180);
            boolean fades = lamp % 10 > 0;
            double strength = random.nextDouble(fades ? 3 : 0.1);
            Light.Falloff falloff = fades ? Light.Falloff.INVERSE_SQUARE : Light.Falloff.NONE;
            scene.light(new Light.Spot(place, axis, outer, outer, Rgb.grey(strength), falloff));
            if (place.y() > 0 && -place.unit().dot(axis) > Math.cos(Math.toRadians(outer))) {
                expected += strength * place.unit().y() / (fades ? place.dot(place) : 1);
            }
        }
        LightSampler sampler = new LightSampler(new Sources(scene.build(), Transform.IDENTITY), Strategy.BOTH);
        sampler.receiver.normal.set(0, 1, 0);
        int samples = 100_000;
        double sum = 0;
        for (int sample = 0; sample < samples; sample++) {
            if (sampler.sample((sample + 0.5f) / samples, 0.5f)) {
                Incident found = sampler.incident;
                sum += found.light.y * Math.max(0, found.direction.y) / (Math.PI * found.chance);
            }
        }
        assertThat(sum / samples).isCloseTo(expected, withinPercentage(0.1));
    }
}
