package org.glintfarm.load;

import java.util.function.Supplier;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Carries a camera once around in so many frames; with 0 it stands still. */
record Turntable(int frames) {
    /** The turn about the line along {@code axis} through the pivot, backwards if {@code sense} is -1. */
    Transform turn(int frame, int sense, Vec3 axis, Supplier<Vec3> pivot) {
        int step = frames == 0 ? 0 : Math.floorMod(frame - 1, frames);
        if (step == 0) {
            return Transform.IDENTITY;
        }
        return Transform.translation(pivot.get().times(-1))
                .then(Transform.rotation(axis.unit(), sense * 360.0 * step / frames))
                .then(Transform.translation(pivot.get()));
    }
}
