package org.glintfarm.load;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/**
 * All of a shot's instances from tables. A sketch has one marker in their place, whose digest names them, so that a
 * frame can be checked and found finished without its rows.
 */
final class Crowds {
    private final Unread<Crowd.Copy> still;
    private final Varying<Unread<Crowd.Copy>> moving;
    private final int firstId;
    private final int firstMaterial;
    private final Map<Shape, Integer> markedFrames = new ConcurrentHashMap<>();
    private @Nullable Extras stillExtras;

    Crowds(Unread<Crowd.Copy> still, Varying<Unread<Crowd.Copy>> moving, int firstId, int firstMaterial) {
        this.still = still;
        this.moving = moving;
        this.firstId = firstId;
        this.firstMaterial = firstMaterial;
    }

    SceneObject marker(Moment moment) {
        String origin = Digest.of(still.origin(), moving.at(moment).origin());
        Shape marker = Particles.standIn(new float[] {0, 0, 0, 1}, origin);
        markedFrames.putIfAbsent(marker, moment.frame());
        return new SceneObject(firstId, marker, Transform.IDENTITY, Materials.DEFAULT);
    }

    boolean isMarker(SceneObject object) {
        return object.id() == firstId;
    }

    /** A frame that has the instances which the sketch's marker stands for. */
    Optional<Integer> frameOf(Scene sketch) {
        return sketch.moving().objects().stream()
                .filter(this::isMarker)
                .findAny()
                .map(marker -> markedFrames.get(marker.shape()));
    }

    /** Reads their rows, the first time. */
    synchronized Extras still() {
        if (stillExtras == null) {
            stillExtras = new Extras(still.read(), firstId, firstMaterial);
        }
        return stillExtras;
    }

    Unread<Crowd.Copy> moving(Moment moment) {
        return moving.at(moment);
    }

    List<SceneObject> readMoving(Moment moment) {
        return still().next(moving(moment).read()).objects();
    }
}
