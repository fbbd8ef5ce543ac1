package org.glintfarm.farm;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Texture;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BroadcastShipperTest {
    @RegisterExtension
    static final LocalSpark SPARK =
            new LocalSpark(Map.of("spark.serializer", "org.apache.spark.serializer.KryoSerializer"));

    static Layer layerOf(Shape shape) {
        return new Layer(List.of(new SceneObject(0, shape, Transform.IDENTITY, 0)));
    }

    /** Many chunks long. */
    private static Particles cloud(int seed) {
        float[] spheres = new float[400_000];
        Random random = new Random(seed);
        for (int i = 0; i < spheres.length; i++) {
            spheres[i] = random.nextFloat();
        }
        return new Particles(spheres, new float[0]);
    }

    static Frame frame(int number, Layer still, Layer moving) {
        return frame(number, Sky.of(Rgb.BLACK), still, moving);
    }

    private static Frame frame(int number, Sky sky, Layer still, Layer moving) {
        Picture picture = new Picture(8, 8, Encoding.SRGB);
        Camera camera = new Camera(Vec3.ZERO, Vec3.X, Vec3.Y, Camera.Window.of(40, picture));
        Tracing tracing = new Tracing(Tracing.Method.WHITTED, Sampler.CENTER, Filter.BOX, 0, 0, true, 1, 0);
        return frame(number, new Scene(picture, tracing, camera, sky, Rgb.BLACK, List.of(), List.of(), still, moving));
    }

    private static Frame frame(int number, Scene scene) {
        return Frame.of(
                number, scene, new ImageSpec(ImageFormat.PNG, scene.picture().whole(), Encoding.SRGB, 0));
    }

    private static long nextBroadcastId() {
        return SPARK.context().broadcast(0).id() + 1;
    }

    private static float[] spheresOf(Layer layer) {
        return ((Particles) layer.objects().get(0).shape()).spheres();
    }

    @Test
    void aSharedAssetIsSentOnceAndDecodedOnce() {
        Layer still = layerOf(cloud(1));
        try (Shipper shipper = new BroadcastShipper(SPARK.context())) {
            Shipment first = shipper.ship(List.of(frame(1, still, Layer.EMPTY)));
            Frame one = first.unpack(0);
            shipper.release(first);
            long before = nextBroadcastId();
            Shipment second = shipper.ship(List.of(frame(2, still, Layer.EMPTY), frame(3, still, Layer.EMPTY)));
            long made = nextBroadcastId() - 1 - before;

            assertThat(made).as("broadcasts, of which the frames take one").isEqualTo(1);
            assertThat(second.unpack(1).number()).isEqualTo(3);
            assertThat(second.unpack(1).scene().still()).isSameAs(one.scene().still());
            assertThat(spheresOf(one.scene().still()))
                    .isNotSameAs(spheresOf(still))
                    .isEqualTo(spheresOf(still));
        }
    }

    @Test
    void aTurningSkysMapIsSentOnce() {
        Image map = new Image(200, 100, new float[3 * 200 * 100]);
        try (Shipper shipper = new BroadcastShipper(SPARK.context())) {
            Frame one = shipper.ship(List.of(frame(1, new Sky(Rgb.WHITE, map, 0), Layer.EMPTY, Layer.EMPTY)))
                    .unpack(0);
            Frame two = shipper.ship(List.of(frame(2, new Sky(Rgb.WHITE, map, 9), Layer.EMPTY, Layer.EMPTY)))
                    .unpack(0);
            assertThat(two.scene().sky().map())
                    .isSameAs(one.scene().sky().map())
                    .isNotSameAs(map);
        }
    }

    @Test
    void theTextureOfAChangingMaterialIsSentOnce(@TempDir Path temp) throws IOException {
        ImageIO.write(
                new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB),
                "png",
                temp.resolve("map.png").toFile());
        Shot shot = Shot.of(new SceneFolder(temp).json("""
                {'objects': [{'type': 'sphere', 'center': [0, 0, 0], 'radius': 1,
                  'material': {'type': 'pbr', 'color': {'file': 'map.png',
                  'rotation': {'keys': [{'frame': 1, 'value': 0}, {'frame': 9, 'value': 90}]}}}}]}"""), ShotOptions.NONE);
        List<Texture> arrived = new ArrayList<>();
        try (Shipper shipper = new BroadcastShipper(SPARK.context())) {
            for (int number = 1; number <= 3; number++) {
                long before = nextBroadcastId();
                Shipment shipment = shipper.ship(List.of(frame(number, shot.scene(number))));
                assertThat(nextBroadcastId() - 1 - before == 1)
                        .as("only the frame is sent")
                        .isEqualTo(number > 1);
                shipment.unpack(0)
                        .scene()
                        .materials()
                        .forEach(material -> material.textures().forEach(use -> arrived.add(use.texture())));
                shipper.release(shipment);
            }
        }
        assertThat(arrived).hasSize(3).doesNotHaveDuplicates();
        assertThat(arrived.get(2).source())
                .isInstanceOf(Bitmap.class)
                .isSameAs(arrived.get(0).source());
    }

    @Test
    void anAssetIsDestroyedOnceNoShipmentNeedsIt() {
        try (Shipper shipper = new BroadcastShipper(SPARK.context())) {
            Frame early = frame(1, Layer.EMPTY, layerOf(cloud(2)));
            Shipment first = shipper.ship(List.of(early));
            Shipment second = shipper.ship(List.of(frame(2, Layer.EMPTY, layerOf(cloud(3)))));
            shipper.release(first);
            long before = nextBroadcastId();
            shipper.ship(List.of(early));

            assertThat(nextBroadcastId() - 1 - before)
                    .as("the frames, the layer and the cloud")
                    .isEqualTo(3);
            assertThat(spheresOf(second.unpack(0).scene().moving())).isEqualTo(cloud(3).spheres());
        }
    }
}
