package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.glintfarm.light.Strategy;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.glintfarm.texture.Lookup;
import org.glintfarm.texture.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TexturesTest {
    private static final Shape FLOOR = new Shape.Plane(Vec3.ZERO, Vec3.Y);

    static Bitmap noise(int width, int height, int seed) {
        return new Bitmap(
                width, height, new Random(seed).ints((long) width * height).toArray());
    }

    static Slot.Use use(Slot slot, Texture.Source source, Encoding encoding) {
        return new Slot.Use(slot, Texture.of(source, encoding), Slot.Channel.ALL, 1);
    }

    static Material painted(Material plain, Slot.Use... uses) {
        return Material.Textured.of(plain, List.of(uses), Cover.SOLID);
    }

    private static Image flat(double red, double green, double blue) {
        return new Image(1, 1, new float[] {(float) red, (float) green, (float) blue});
    }

    /** Four units wide in the plane z = 0, with the picture upright. */
    private static Mesh square(float... tangents) {
        float[] uv = {0, 1, 1, 1, 1, 0, 0, 0};
        return new Mesh(
                new float[] {-2, -2, 0, 2, -2, 0, 2, 2, 0, -2, 2, 0},
                new int[] {0, 1, 2, 0, 2, 3},
                new float[0],
                new float[0],
                new Mapping(List.of(uv), tangents, new float[0]));
    }

    private static double difference(Radiance one, Radiance other) {
        return IntStream.range(0, one.rgb().limit())
                .mapToDouble(at -> Math.abs(one.rgb().get(at) - other.rgb().get(at)))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(Texture.Wrap.class)
    void aPointBlendsFourDecodedTexels(Texture.Wrap wrap) {
        Bitmap bitmap = noise(7, 5, 1);
        Pattern pattern =
                Pattern.of(new Texture(bitmap, Encoding.SRGB, wrap, wrap, false, 0, Texture.Placement.IDENTITY));
        IntBinaryOperator inside = (at, size) -> switch (wrap) {
            case REPEAT -> Math.floorMod(at, size);
            case CLAMP -> Math.max(0, Math.min(size - 1, at));
            case MIRROR -> Math.min(Math.floorMod(at, 2 * size), Math.floorMod(-1 - at, 2 * size));
        };
        Lookup lookup = new Lookup();
        Random random = new Random(2);
        for (int trial = 0; trial < 500; trial++) {
            float u = random.nextFloat(-3, 3);
            float v = random.nextFloat(-3, 3);
            double expected = 0;
            for (int corner = 0; corner < 4; corner++) {
                int x = (int) Math.floor(7 * u - 0.5) + corner % 2;
                int y = (int) Math.floor(5 * v - 0.5) + corner / 2;
                int code = bitmap.argb()[7 * inside.applyAsInt(y, 5) + inside.applyAsInt(x, 7)] >> 8 & 255;
                expected += (1 - Math.abs(7 * u - 0.5 - x))
                        * (1 - Math.abs(5 * v - 0.5 - y))
                        * Encoding.SRGB.toLinear(code / 255.0);
            }
            lookup.at(pattern, u, v, 0, Slot.Channel.GREEN);
            assertThat((double) lookup.number(0, Slot.Channel.GREEN)).isCloseTo(expected, within(2e-4));
        }
    }

    @Test
    void oneFilteredRayIsCloseToManySharpOnesOnASlantedFloor() {
        int[] squares = IntStream.range(0, 60 * 60)
                .map(at -> (at % 60 / 30 + at / 1800) % 2 - 1)
                .toArray();
        for (Texture.Source source :
                List.<Texture.Source>of(new Bitmap(60, 60, squares), new Texture.Checker(Rgb.WHITE, Rgb.BLACK))) {
            SceneBuilder scene = new SceneBuilder()
                    .size(48, 32)
                    .view(new Vec3(0.3, 3, 9), Vec3.ZERO)
                    .add(FLOOR, painted(new Material.Unlit(Rgb.WHITE), use(Slot.COLOR, source, Encoding.SRGB)));
            Radiance one = Radiance.of(scene.build());
            Radiance many =
                    Radiance.of(scene.tracing(new Sampler.Grid(10), 0, 0).build());
            // A single sharp ray is off by about 0.25.
            assertThat(difference(one, many)).isLessThan(0.06);
        }
    }

    @ParameterizedTest
    @EnumSource(Tracing.Method.class)
    void evenMapsActAsThePlainValuesDo(Tracing.Method method) {
        Function<Material, Radiance> ball = material -> Radiance.of(new SceneBuilder()
                .size(24, 16)
                .sobol(method, 4, 3)
                .lamp(new Vec3(3, 4, 5))
                .add(new Shape.Sphere(Vec3.ZERO, 1.5), material)
                .build());
        Material mapped = painted(
                SceneBuilder.pbr(Rgb.WHITE, 1, 1, 1),
                use(Slot.COLOR, flat(0.75, 0.5, 0.25), Encoding.LINEAR),
                use(Slot.METALLIC, flat(0.5, 0.5, 0.5), Encoding.LINEAR),
                use(Slot.ROUGHNESS, flat(0.25, 0.25, 0.25), Encoding.LINEAR),
                use(Slot.TRANSMISSION, flat(0.5, 0.5, 0.5), Encoding.LINEAR));
        assertThat(difference(
                        ball.apply(mapped), ball.apply(SceneBuilder.pbr(new Rgb(0.75, 0.5, 0.25), 0.5, 0.25, 0.5))))
                .isLessThan(1e-3);
    }

    @Test
    void clearSurfacesCastTheShadowsOfTheirMaps() {
        Texture.Source halves = new Bitmap(2, 1, new int[] {0xff000000, 0xffffffff});
        Texture sharp = new Texture(
                halves, Encoding.LINEAR, Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true, 0, Texture.Placement.IDENTITY);
        Material metalAndGlass = painted(
                new Material.Pbr(Rgb.WHITE, 1, 0, 1.5, 1, true, Rgb.BLACK, Rgb.BLACK),
                new Slot.Use(Slot.METALLIC, sharp, Slot.Channel.BLUE, 1));
        Material slide = painted(
                new Material.Phong(
                        Rgb.BLACK,
                        Rgb.BLACK,
                        Rgb.BLACK,
                        1,
                        Material.Highlight.PHONG,
                        Rgb.BLACK,
                        Rgb.grey(0.5),
                        1,
                        Rgb.BLACK),
                new Slot.Use(Slot.TRANSMISSION, sharp, Slot.Channel.ALL, 1));
        // Both are behind the camera, and shade all that it sees of the wall.
        Function<Material, Radiance> wall = pane -> Radiance.of(new SceneBuilder()
                .size(8, 8)
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Z), new Material.Matte(Rgb.WHITE, Rgb.BLACK))
                .add(square(), Transform.scale(new Vec3(9, 9, 9)).then(Transform.translation(new Vec3(0, 0, 50))), pane)
                .light(new Light.Directional(new Vec3(0, 0, -1), Rgb.WHITE, 0))
                .build());
        Region left = new Region(0, 0, 4, 8);
        Region right = new Region(4, 0, 4, 8);
        assertThat(wall.apply(metalAndGlass).mean(left)).isCloseTo(0.96, within(1e-4));
        assertThat(wall.apply(metalAndGlass).mean(right)).isCloseTo(0, within(1e-4));
        assertThat(wall.apply(slide).mean(left)).isCloseTo(0, within(1e-4));
        assertThat(wall.apply(slide).mean(right)).isCloseTo(0.5, within(1e-4));
    }

    @Test
    void mapsThatAreReadTogetherGiveWhatTheyDoApart() {
        Function<Integer, Radiance> ball = set -> {
            Function<Integer, Texture> map = seed -> new Texture(
                    noise(50, 37, seed),
                    Encoding.SRGB,
                    Texture.Wrap.REPEAT,
                    Texture.Wrap.REPEAT,
                    false,
                    seed * set,
                    Texture.Placement.IDENTITY);
            Slot[] slots = {Slot.COLOR, Slot.NORMAL, Slot.METALLIC, Slot.ROUGHNESS, Slot.TRANSMISSION};
            Slot.Use[] uses = IntStream.range(0, slots.length)
                    .mapToObj(at -> new Slot.Use(slots[at], map.apply(at), Slot.Channel.ALL, 1))
                    .toArray(Slot.Use[]::new);
            return Radiance.of(new SceneBuilder()
                    .size(24, 16)
                    .lamp(new Vec3(3, 4, 5))
                    .add(new Shape.Sphere(Vec3.ZERO, 1.5), painted(SceneBuilder.pbr(Rgb.WHITE, 1, 1, 1), uses))
                    .build());
        };
        // A sphere's sets of coordinates are all the same, but maps in different sets are read one by one.
        assertThat(ball.apply(0).rgb()).isEqualTo(ball.apply(1).rgb());
    }

    @Test
    void aNormalMapTiltsTowardsThePicturesRightAndTopHoweverTheMeshIsMirrored() {
        Vec3 tilt = new Vec3(0.3, 0.2, 1).unit();
        Vec3 toLight = new Vec3(2, 1, 2).unit();
        Material material = painted(
                new Material.Matte(Rgb.WHITE, Rgb.BLACK),
                use(Slot.NORMAL, flat((tilt.x() + 1) / 2, (tilt.y() + 1) / 2, (tilt.z() + 1) / 2), Encoding.LINEAR));
        for (Mesh mesh : List.of(square(), square(1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1))) {
            for (int flips = 0; flips < 8; flips++) {
                Transform mirror = Transform.scale(new Vec3(1 - 2 * (flips & 1), 1 - (flips & 2), flips < 4 ? 1 : -1));
                Vec3 front = mirror.direction(tilt);
                Scene scene = new SceneBuilder()
                        .size(8, 8)
                        .add(mesh, mirror, material)
                        .light(new Light.Directional(toLight.times(-1), Rgb.WHITE, 0))
                        .build();
                assertThat(Radiance.of(scene).mean())
                        .isCloseTo(front.dot(toLight) * Math.signum(front.z()), within(1e-4));
            }
        }
    }

    @Test
    void aNormalMapLetsNoLightThroughFromBehind() {
        Scene scene = new SceneBuilder()
                .size(8, 8)
                .add(square(), painted(SceneBuilder.CHALK, use(Slot.NORMAL, flat(0.8, 0.5, 0.9), Encoding.LINEAR)))
                .light(new Light.Directional(new Vec3(-1, 0, 0.1), Rgb.WHITE, 0))
                .build();
        assertThat(Radiance.of(scene).brightest()).isZero();
    }

    @Test
    void aTexturedEmitterGivesTheSameLightByEveryStrategy() {
        Material screen = painted(SceneBuilder.glowing(4), use(Slot.EMISSION, noise(3, 2, 3), Encoding.SRGB));
        for (Shape shape : List.of(square(), new Shape.Sphere(Vec3.ZERO, 1.5))) {
            Scene scene = new SceneBuilder()
                    .size(8, 8)
                    .sky(Sky.of(Rgb.BLACK))
                    .sobol(Tracing.Method.PATH, 1024, 0)
                    .view(new Vec3(1, 1, 4), new Vec3(1, 0, 2))
                    .add(FLOOR, SceneBuilder.CHALK)
                    .add(
                            shape,
                            Transform.scale(new Vec3(-1, 1, 1)).then(Transform.translation(new Vec3(0, 2.1, 0))),
                            screen)
                    .build();
            double both = Radiance.of(scene).mean();
            for (Strategy strategy : Strategy.values()) {
                assertThat(Radiance.of(scene, strategy).mean()).isCloseTo(both, withinPercentage(3));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Tracing.Method.class)
    void unlitShowsItsColourFromBehindAndLightsNothing(Tracing.Method method) {
        SceneBuilder scene = new SceneBuilder()
                .size(8, 8)
                .sky(Sky.of(Rgb.BLACK))
                .sobol(method, 4, 3)
                .add(square(), new Material.Unlit(Rgb.grey(0.25)))
                .add(new Shape.Plane(new Vec3(0, 0, -6), Vec3.Z), SceneBuilder.CHALK);
        assertThat(Radiance.of(scene.view(new Vec3(0, 0, -3), Vec3.ZERO).build())
                        .mean())
                .isCloseTo(0.25, within(1e-6));
        assertThat(Radiance.of(scene.view(new Vec3(0, 0, -3), new Vec3(0, 0, -6))
                                .build())
                        .brightest())
                .isZero();
    }

    static SceneBuilder gallery() {
        Material material = painted(
                SceneBuilder.pbr(Rgb.WHITE, 1, 1, 0),
                use(Slot.COLOR, noise(100, 77, 4), Encoding.SRGB),
                use(Slot.NORMAL, noise(64, 64, 5), Encoding.LINEAR),
                use(Slot.ROUGHNESS, noise(9, 9, 6), Encoding.LINEAR));
        return new SceneBuilder()
                .view(new Vec3(3, 2, 6), Vec3.Y)
                .lamp(new Vec3(3, 4, 5))
                .add(FLOOR, material)
                .add(square(), material)
                .add(
                        new Shape.Sphere(new Vec3(2, 1, 1), 0.7),
                        painted(SceneBuilder.MIRROR, use(Slot.COLOR, noise(8, 8, 7), Encoding.SRGB)));
    }

    @ParameterizedTest
    @EnumSource(Tracing.Method.class)
    void aPixelIsTheSameAloneAsInItsFrame(Tracing.Method method) {
        Scene scene = gallery().size(16, 16).sobol(method, 2, 2).build();
        Stage stage = Stage.of(scene);
        byte[] whole = stage.render(scene.picture().whole(), PixelFormat.RGB_FLOAT, () -> false)
                .pixels();
        for (int at = 0; at < 256; at += 3) {
            assertThat(stage.render(new Region(at % 16, at / 16, 1, 1), PixelFormat.RGB_FLOAT, () -> false)
                            .pixels())
                    .isEqualTo(Arrays.copyOfRange(whole, 12 * at, 12 * at + 12));
        }
    }
}
