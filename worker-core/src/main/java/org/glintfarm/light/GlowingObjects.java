package org.glintfarm.light;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/** A leaf of the {@link LightTree} for each glowing side of a primitive. */
final class GlowingObjects {
    /** Objects that would take the tree past this many leaves stay out of it. They still shine, with more noise. */
    private static final int MOST_LEAVES = 1 << 21;

    private static final LightTree[] NO_LEAVES = {};

    /** By id, which also keeps the order the same whichever layer holds an object. */
    private final LightTree[][] fronts;

    private final LightTree[][] backs;

    GlowingObjects(Scene scene, Transform fromScene) {
        boolean anyGlows = scene.materials().stream()
                .anyMatch(material -> !material.emission().isBlack());
        List<SceneObject> glowing = (anyGlows ? scene.objects() : Stream.<SceneObject>empty())
                .filter(object ->
                        !scene.materials().get(object.material()).emission().isBlack())
                .sorted(Comparator.comparingInt(SceneObject::id))
                .toList();
        this.fronts = new LightTree
                [glowing.isEmpty() ? 0 : glowing.get(glowing.size() - 1).id() + 1][];
        Arrays.fill(fronts, NO_LEAVES);
        this.backs = fronts.clone();
        int room = MOST_LEAVES;
        for (SceneObject object : glowing) {
            Shape shape = object.shape();
            Transform transform = object.transform().then(fromScene);
            Material material = scene.materials().get(object.material());
            if (shape.primitiveCount() <= room) {
                fronts[object.id()] =
                        leavesFor(Emitters.of(shape, transform, material.emission()), shape, transform, material);
                room -= fronts[object.id()].length;
            }
            if (material.glowsBehind() && shape.primitiveCount() <= room) {
                backs[object.id()] =
                        leavesFor(Emitters.ofBacks(shape, transform, material.emission()), shape, transform, material);
                room -= backs[object.id()].length;
            }
        }
    }

    private static LightTree[] leavesFor(List<Emitter> even, Shape shape, Transform transform, Material material) {
        List<Emitter> patterned = Patterned.over(even, shape, transform, material);
        return Perforated.over(patterned, shape, transform, material).stream()
                .map(LightTree::new)
                .toArray(LightTree[]::new);
    }

    Stream<LightTree> leaves() {
        return Stream.concat(Arrays.stream(fronts), Arrays.stream(backs)).flatMap(Arrays::stream);
    }

    /** Of one side of a glowing object's primitive; null if it is not in the tree. */
    @Nullable
    LightTree leafOf(int object, int element, boolean front) {
        LightTree[] leaves = (front ? fronts : backs)[object];
        return element < leaves.length && leaves[element].shines() ? leaves[element] : null;
    }
}
