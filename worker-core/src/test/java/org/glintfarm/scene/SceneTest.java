package org.glintfarm.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneTest {
    private static Scene jumble(long seed) {
        return new RandomShapes(seed).jumble(2).build();
    }

    @Test
    void survivesSerialization() throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(jumble(1));
        }
        assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                .isEqualTo(jumble(1));
    }

    @Test
    void digestFollowsContent() {
        assertThat(Digest.of(jumble(1))).isEqualTo(Digest.of(jumble(1))).isNotEqualTo(Digest.of(jumble(2)));
        float[] values = new float[5000];
        String before = Digest.of(values, new int[0]);
        values[4999] = Float.MIN_VALUE;
        assertThat(Digest.of(values, new int[0])).isNotEqualTo(before);
        assertThat(Digest.of(List.of(1), List.of(2, 3))).isNotEqualTo(Digest.of(List.of(1, 2), List.of(3)));
    }

    @Test
    void rotatesAboutXThenYThenZ() {
        assertThat(Transform.rotation(new Vec3(90, 90, 0))
                        .point(Vec3.Y)
                        .minus(Vec3.X)
                        .length())
                .isLessThan(1e-12);
        assertThat(Transform.rotation(new Vec3(0, 90, 450))
                        .point(Vec3.Z)
                        .minus(Vec3.Y)
                        .length())
                .isLessThan(1e-12);
    }

    @Test
    void boundsOfATurnedCylinderAreTight() {
        Bounds bounds =
                new Shape.Cone(Vec3.ZERO, Vec3.Y.times(2), 1, 1).bounds(Transform.rotation(new Vec3(0, 0, -45)));
        double half = Math.sqrt(0.5);
        assertThat(bounds.min().minus(new Vec3(-half, -half, -1)).length()).isLessThan(1e-12);
        assertThat(bounds.max().minus(new Vec3(3 * half, 3 * half, 1)).length()).isLessThan(1e-12);
    }
}
