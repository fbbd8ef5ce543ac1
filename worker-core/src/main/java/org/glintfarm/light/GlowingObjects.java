package org.glintfarm.light;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/** A leaf of the {@link LightTree} for each primitive whose material emits. */
final class GlowingObjects {
    /** Objects that would take the tree past this many leaves stay out of it. They still shine, with more noise. */
    private static final int MOST_LEAVES = 1 << 21;

    private static final LightTree[] NO_LEAVES = {};

    /** By id, which also keeps the order the same whichever layer holds an object. */
    private final LightTree[][] byObject;

    GlowingObjects(Scene scene, Transform fromScene) {
        Function<SceneObject, Rgb> emission =
                object -> scene.materials().get(object.material()).emission();
        boolean anyGlows = scene.materials().stream()
                .anyMatch(material -> !material.emission().isBlack());
        List<SceneObject> glowing = (anyGlows ? scene.objects() : Stream.<SceneObject>empty())
                .filter(object -> !emission.apply(object).isBlack())
                .sorted(Comparator.comparingInt(SceneObject::id))
                .toList();
        this.byObject = new LightTree
                [glowing.isEmpty() ? 0 : glowing.get(glowing.size() - 1).id() + 1][];
        Arrays.fill(byObject, NO_LEAVES);
        int room = MOST_LEAVES;
        for (SceneObject object : glowing) {
            if (object.shape().primitiveCount() <= room) {
                Transform transform = object.transform().then(fromScene);
                List<Emitter> even = Emitters.of(object.shape(), transform, emission.apply(object));
                Material material = scene.materials().get(object.material());
                List<Emitter> patterned = Patterned.over(even, object.shape(), transform, material);
                byObject[object.id()] = Perforated.over(patterned, object.shape(), transform, material).stream()
                        .map(LightTree::new)
                        .toArray(LightTree[]::new);
                room -= byObject[object.id()].length;
            }
        }
    }

    Stream<LightTree> leaves() {
        return Arrays.stream(byObject).flatMap(Arrays::stream);
    }

    /** Of a glowing object's primitive; null if it is not in the tree. */
    @Nullable
    LightTree leafOf(int object, int element) {
        LightTree[] leaves = byObject[object];
        return element < leaves.length && leaves[element].shines() ? leaves[element] : null;
    }
}
