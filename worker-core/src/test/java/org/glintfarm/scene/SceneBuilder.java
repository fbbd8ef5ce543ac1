package org.glintfarm.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts small scenes together for tests and benchmarks. */
public final class SceneBuilder {
    public static final Material CHALK = new Material.Matte(Rgb.grey(0.8), Rgb.BLACK);
    public static final Material MIRROR = phong(0.2, 0.5, 0.7, 0, 1);
    public static final Material GLASS = phong(0, 0.5, 0.1, 0.8, 1.5);

    private final List<SceneObject> objects = new ArrayList<>();
    private final List<Material> materials = new ArrayList<>();
    private final List<Light> lights = new ArrayList<>();
    private Picture picture = new Picture(96, 64, Encoding.LINEAR);
    private Tracing tracing =
            new Tracing(Tracing.Method.WHITTED, Sampler.CENTER, Filter.BOX, 5, 0, true, Double.POSITIVE_INFINITY, 0);
    private Sky sky = Sky.of(new Rgb(0.1, 0.2, 0.4));
    private Vec3 eye = new Vec3(0, 0, 5);
    private Vec3 target = Vec3.ZERO;

    public static Material.Phong phong(
            double diffuse, double specular, double reflection, double transmission, double ior) {
        return new Material.Phong(
                Rgb.BLACK,
                Rgb.grey(diffuse),
                Rgb.grey(specular),
                30,
                Material.Highlight.PHONG,
                Rgb.grey(reflection),
                Rgb.grey(transmission),
                ior,
                Rgb.BLACK);
    }

    public static Material pbr(Rgb colour, double metallic, double roughness, double transmission) {
        return new Material.Pbr(colour, metallic, roughness, 1.5, transmission, false, Rgb.BLACK, Rgb.BLACK);
    }

    public static Material glowing(double radiance) {
        return new Material.Matte(Rgb.BLACK, Rgb.grey(radiance));
    }

    public SceneBuilder add(Shape shape, Material material) {
        return add(shape, Transform.IDENTITY, material);
    }

    public SceneBuilder add(Shape shape, Transform transform, Material material) {
        objects.add(new SceneObject(objects.size(), shape, transform, materials.size()));
        materials.add(material);
        return this;
    }

    public SceneBuilder light(Light light) {
        lights.add(light);
        return this;
    }

    public SceneBuilder lamp(Vec3 position) {
        return light(new Light.Point(position, Rgb.grey(0.7), Light.Falloff.NONE));
    }

    public SceneBuilder picture(Picture other) {
        picture = other;
        return this;
    }

    public SceneBuilder size(int width, int height) {
        picture = new Picture(width, height, Encoding.LINEAR);
        return this;
    }

    public SceneBuilder tracing(Sampler sampler, int maxBounces, double minContribution) {
        tracing = new Tracing(
                Tracing.Method.WHITTED,
                sampler,
                Filter.BOX,
                maxBounces,
                minContribution,
                true,
                Double.POSITIVE_INFINITY,
                0);
        return this;
    }

    public SceneBuilder sobol(Tracing.Method method, int samples, int maxBounces) {
        return sobol(method, samples, maxBounces, true);
    }

    public SceneBuilder sobol(Tracing.Method method, int samples, int maxBounces, boolean shadows) {
        tracing = new Tracing(
                method,
                new Sampler.Sobol(samples, 0, 1),
                Filter.BOX,
                maxBounces,
                0,
                shadows,
                Double.POSITIVE_INFINITY,
                0);
        return this;
    }

    public SceneBuilder sky(Sky newSky) {
        sky = newSky;
        return this;
    }

    public SceneBuilder view(Vec3 from, Vec3 to) {
        eye = from;
        target = to;
        return this;
    }

    public Scene build() {
        return build(Transform.IDENTITY, object -> false);
    }

    /** The scene with objects, point lights and camera all moved alike, and the chosen objects in the moving layer. */
    public Scene build(Transform whole, Predicate<SceneObject> moving) {
        Map<Boolean, List<SceneObject>> layers = objects.stream()
                .map(object -> new SceneObject(
                        object.id(), object.shape(), object.transform().then(whole), object.material()))
                .collect(Collectors.partitioningBy(moving));
        List<Light> movedLights = lights.stream()
                .map(light -> light instanceof Light.Point point
                        ? new Light.Point(whole.point(point.position()), point.strength(), point.falloff())
                        : light)
                .toList();
        Camera camera = new Camera(eye, target.minus(eye), Vec3.Y, Camera.Window.of(40, picture)).transformed(whole);
        return new Scene(
                picture,
                tracing,
                camera,
                sky,
                Rgb.WHITE,
                movedLights,
                materials,
                new Layer(layers.get(false)),
                new Layer(layers.get(true)));
    }
}
