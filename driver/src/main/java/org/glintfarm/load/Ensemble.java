package org.glintfarm.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.glintfarm.scene.Asset;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;

/**
 * Learns what separately bound scenes have in common, and lays each one out so that executors build that only once:
 * the common objects as the still layer, and the rest as the moving one. The layout changes no pixel.
 */
final class Ensemble {
    /** By object, in how many scenes it stands in each place. */
    private final Map<Placement, Integer> appearances = new HashMap<>();

    private final Map<Integer, Integer> firstMaterials = new HashMap<>();

    /** The objects whose material's place in the list varies, and the place past its end that each gets instead. */
    private final Map<Integer, Integer> ownSlots = new HashMap<>();

    private final List<List<String>> needs = new ArrayList<>();
    private int longestPalette;

    /** An object without its material. It holds no asset, so that only a few need be in memory at once. */
    private record Placement(int id, Object shape, Transform transform) {
        static Placement of(SceneObject object) {
            Object shape = object.shape() instanceof Asset asset ? asset.digest() : object.shape();
            return new Placement(object.id(), shape, object.transform());
        }
    }

    /** To be called for every scene before the other methods. */
    void add(Scene scene) {
        scene.objects().forEach(object -> {
            Placement placement = Placement.of(object);
            if (needs.isEmpty() || object.shape() instanceof Asset || appearances.containsKey(placement)) {
                appearances.merge(placement, 1, Integer::sum);
            }
            if (firstMaterials.computeIfAbsent(object.id(), id -> object.material()) != object.material()) {
                ownSlots.putIfAbsent(object.id(), ownSlots.size());
            }
        });
        longestPalette = Math.max(longestPalette, scene.materials().size());
        needs.add(needsOf(scene));
    }

    /** Names a scene's assets, the costliest kinds first. */
    private static List<String> needsOf(Scene scene) {
        List<SceneObject> heavy = scene.objects()
                .filter(object -> object.shape() instanceof Asset)
                .toList();
        return List.of(
                Digest.of(heavy.stream().map(SceneObject::shape).toList()),
                Digest.of(scene.materials().stream()
                        .flatMap(material -> material.textures().stream())
                        .map(use -> use.texture().source())
                        .filter(Asset.class::isInstance)
                        .toList()),
                scene.sky().map().digest(),
                Digest.of(heavy.stream().map(SceneObject::transform).toList()));
    }

    /** The scenes' places, in an order that keeps together those with the same assets: executors hold only the latest. */
    IntStream order() {
        Map<List<String>, Integer> firstNeeded = new HashMap<>();
        List<int[]> ranks = new ArrayList<>();
        for (List<String> need : needs) {
            ranks.add(IntStream.rangeClosed(1, need.size())
                    .map(kinds -> firstNeeded.computeIfAbsent(need.subList(0, kinds), unseen -> ranks.size()))
                    .toArray());
        }
        return IntStream.range(0, needs.size())
                .boxed()
                .sorted(Comparator.comparing(ranks::get, Arrays::compare))
                .mapToInt(Integer::intValue);
    }

    boolean modelsVary() {
        return needs.stream().anyMatch(need -> !need.get(0).equals(needs.get(0).get(0)));
    }

    Scene layOut(Scene scene) {
        List<Material> materials = new ArrayList<>(scene.materials());
        while (!ownSlots.isEmpty() && materials.size() < longestPalette + ownSlots.size()) {
            materials.add(materials.get(Materials.DEFAULT));
        }
        long common = scene.objects()
                .filter(this::isCommon)
                .mapToLong(object -> object.shape().primitiveCount())
                .sum();
        List<SceneObject> still = new ArrayList<>();
        List<SceneObject> moving = new ArrayList<>();
        scene.objects()
                .forEach(object -> (isCommon(object) || paysToKeep(object, scene, common) ? still : moving)
                        .add(withOwnSlot(object, materials)));
        return new Scene(
                scene.picture(),
                scene.tracing(),
                scene.camera(),
                scene.sky(),
                scene.ambient(),
                scene.lights(),
                materials,
                new Layer(still),
                new Layer(moving));
    }

    private SceneObject withOwnSlot(SceneObject object, List<Material> materials) {
        Integer slot = ownSlots.get(object.id());
        if (slot == null) {
            return object;
        }
        materials.set(longestPalette + slot, materials.get(object.material()));
        return new SceneObject(object.id(), object.shape(), object.transform(), longestPalette + slot);
    }

    private boolean isCommon(SceneObject object) {
        return appearancesOf(object) == needs.size();
    }

    /**
     * A model that only some scenes choose joins their still layer if building the common objects once more costs less
     * than building it for each of them. An instance costs nothing to move.
     */
    private boolean paysToKeep(SceneObject object, Scene scene, long commonPrimitives) {
        boolean baked = object.transform().isIdentity() || scene.tracing().method() == Tracing.Method.PATH;
        return baked
                && object.shape() instanceof Asset
                && (appearancesOf(object) - 1L) * object.shape().primitiveCount() > commonPrimitives;
    }

    private int appearancesOf(SceneObject object) {
        return appearances.getOrDefault(Placement.of(object), 0);
    }
}
