package org.glintfarm.farm;

import java.util.HashSet;
import java.util.function.Predicate;
import org.glintfarm.scene.Asset;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.SceneObject;

/** Roughly how much memory parts of scenes take, in bytes. */
final class Weights {
    private static final int BYTES_PER_OBJECT = 300;

    private Weights() {}

    static long of(Asset asset) {
        if (asset instanceof Mesh mesh) {
            long words = (long) mesh.positions().length + mesh.triangles().length;
            words += mesh.mapping().tangents().length + mesh.mapping().opacities().length;
            words += mesh.mapping().coordinates().stream()
                    .mapToLong(set -> set.length)
                    .sum();
            return Float.BYTES * (words + mesh.normals().length + mesh.colours().length);
        }
        if (asset instanceof Particles particles) {
            return Float.BYTES * ((long) particles.spheres().length + particles.colours().length);
        }
        if (asset instanceof Image image) {
            return (long) Float.BYTES * image.rgb().length;
        }
        if (asset instanceof Bitmap bitmap) {
            return (long) Integer.BYTES * bitmap.argb().length;
        }
        return of((Layer) asset, new HashSet<String>()::add);
    }

    /** Counts an asset each time that {@code isNew} says so of its digest. */
    static long of(Layer layer, Predicate<String> isNew) {
        long bytes = (long) BYTES_PER_OBJECT * layer.objects().size();
        for (SceneObject object : layer.objects()) {
            if (object.shape() instanceof Asset asset && isNew.test(asset.digest())) {
                bytes += of(asset);
            }
        }
        return bytes;
    }
}
