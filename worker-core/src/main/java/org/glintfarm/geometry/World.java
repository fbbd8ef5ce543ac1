package org.glintfarm.geometry;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Shared;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.glintfarm.texture.Palette;
import org.jspecify.annotations.Nullable;

/**
 * A frame's geometry, built for tracing. Immutable, and shared by all threads.
 *
 * <p>Each layer becomes one hierarchy, and its planes another. {@link Baking} says which objects are instances in it.
 */
public final class World {

    private static final Shared<Bvh[]> LAYERS = new Shared<>();
    private static final Shared<Bvh> SHAPES = new Shared<>();

    final Bvh[] trees;
    final List<Material> materials;

    /** For each material. */
    final @Nullable Stencil[] stencils;

    /** Holds the layers' entries in {@link #LAYERS}. */
    private final List<Bvh[]> layers = new ArrayList<>();

    private final Vec3 anchor;
    private final Atlas atlas;
    private final Palette palette;

    public World(Scene scene) {
        this.anchor = anchor(scene);
        this.materials = scene.materials();
        this.stencils = new Stencil[materials.size()];
        Arrays.setAll(stencils, material -> Stencil.of(materials.get(material)));
        Baking baking = new Baking(scene);
        for (Layer layer : List.of(scene.still(), scene.moving())) {
            int[] favoured = layer.objects().stream()
                    .filter(baking::favours)
                    .mapToInt(SceneObject::id)
                    .toArray();
            layers.add(LAYERS.get(
                    Digest.of(layer, anchor, favoured),
                    () -> build(layer, baking, Transform.translation(anchor.times(-1)))));
        }
        this.trees = layers.stream().flatMap(Arrays::stream).toArray(Bvh[]::new);
        this.atlas = new Atlas(scene, fromScene());
        this.palette = new Palette(scene);
    }

    public Palette palette() {
        return palette;
    }

    public Atlas atlas() {
        return atlas;
    }

    /** From the scene's coordinates to those that rays are traced in. */
    public Transform fromScene() {
        return Transform.translation(anchor.times(-1));
    }

    /**
     * A point near the camera to measure from, so that a scene far from its origin keeps its precision. It lies on a
     * coarse grid: for most scenes it is the origin itself, and a moving camera seldom moves it.
     */
    private static Vec3 anchor(Scene scene) {
        Vec3 eye = scene.camera().position();
        Bounds bounds = scene.roughBounds();
        double reach = bounds.isEmpty() ? 1 : bounds.centre().minus(eye).length() + bounds.diagonal();
        double cell = Math.scalb(8.0, Math.max(Math.getExponent(reach), -64));
        return new Vec3(Math.rint(eye.x() / cell), Math.rint(eye.y() / cell), Math.rint(eye.z() / cell)).times(cell);
    }

    private static Bvh[] build(Layer layer, Baking baking, Transform fromScene) {
        List<Part> planes = new ArrayList<>();
        List<Part> finite = new ArrayList<>();
        Set<Shape> bakedAssets = new HashSet<>();
        Map<Shape, Bvh> instanced = new HashMap<>();
        for (SceneObject object : layer.objects()) {
            Shape shape = object.shape();
            Transform transform = object.transform().then(fromScene);
            if (shape.primitiveCount() == 0) {
                continue;
            }
            if (baking.isInstanced(object)) {
                finite.add(Part.instanced(
                        object, new Instance(instanced.computeIfAbsent(shape, World::alone), transform)));
            } else if (shape instanceof Shape.Plane) {
                planes.add(Part.baked(object, transform));
            } else if (shape.primitiveCount() <= Baking.SMALL || baking.favours(object) || bakedAssets.add(shape)) {
                // A second copy of a large shape in the same place would lie hidden in the first.
                finite.add(Part.baked(object, transform));
            }
        }
        return Stream.of(planes, finite)
                .filter(parts -> !parts.isEmpty())
                .map(Bvh::of)
                .toArray(Bvh[]::new);
    }

    private static Bvh alone(Shape shape) {
        SceneObject unplaced = new SceneObject(0, shape, Transform.IDENTITY, 0);
        return SHAPES.get(Digest.of(shape), () -> Bvh.of(List.of(Part.baked(unplaced, Transform.IDENTITY))));
    }

    int depth() {
        return Arrays.stream(trees).mapToInt(tree -> tree.depth).max().orElse(0);
    }

    /** Zero if there is no instance. */
    int instanceDepth() {
        return Arrays.stream(trees).mapToInt(tree -> tree.instanceDepth).max().orElse(0);
    }

    /** The hierarchy whose leaf holds the primitive that was hit. */
    Bvh treeOf(long hit) {
        Bvh top = trees[Hit.tree(hit)];
        return Hit.isInstanced(hit) ? requireNonNull(top.parts[Hit.instancePart(hit)].instance).tree : top;
    }

    /** The part that stands for the object that was hit: its primitives, or its instance. */
    Part ownerOf(long hit) {
        Bvh top = trees[Hit.tree(hit)];
        return top.parts[Hit.isInstanced(hit) ? Hit.instancePart(hit) : top.partNumber(Hit.slot(hit), Hit.lane(hit))];
    }

    /** Orders primitives by the scene alone, to settle which of two at the same distance is seen. */
    long rankOf(long hit) {
        return ((long) ownerOf(hit).object << 32) | elementOf(hit);
    }

    int elementOf(long hit) {
        return treeOf(hit).element(Hit.slot(hit), Hit.lane(hit));
    }
}
