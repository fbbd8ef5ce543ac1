package org.glintfarm.load;

import java.util.List;
import java.util.function.IntFunction;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/**
 * Finds the nearest place from which a camera sees all of its subject, in every frame.
 *
 * @param across the tangent of half the angle that the subject may take up from left to right
 * @param upwards likewise from bottom to top
 * @param aimed whether the target must be in the middle of the picture
 */
record Framing(
        Vec3 view,
        Vec3 up,
        Vec3 target,
        double across,
        double upwards,
        boolean parallel,
        boolean aimed,
        Turntable turntable) {
    /** The least gap between the eye and the subject, as a share of the subject's size. */
    private static final double CLEARANCE = 0.1;

    /** Where the eye stands along one axis of the picture, and how far behind the target it must then be. */
    private record Stand(double shift, double distance) {}

    Vec3 eye(Subject subject) {
        Vec3 ahead = view.unit();
        Vec3 right = ahead.cross(up).unit();
        Vec3 top = right.cross(ahead);
        List<Bounds> reach = subject.survey(
                List.of(edges(right, ahead, across), edges(top, ahead, upwards)),
                frame -> turntable.turn(frame, -1, up, () -> target));
        Stand sideways = stand(reach.get(0), across, aimed || turntable.frames() > 0);
        Stand upright = stand(reach.get(1), upwards, aimed);
        double clear =
                CLEARANCE * subject.throughout().diagonal() - reach.get(0).min().z();
        double distance = Math.max(clear, Math.max(sideways.distance(), upright.distance()));
        return target.plus(right.times(sideways.shift()))
                .plus(top.times(upright.shift()))
                .minus(ahead.times(distance));
    }

    /**
     * Gives a point, as x and y, the places on the target's plane that the picture's two opposite edges would have to
     * cross to touch it, and as z its depth behind that plane.
     */
    private Transform edges(Vec3 side, Vec3 ahead, double tangent) {
        Vec3 slope = ahead.times(parallel ? 0 : tangent);
        Vec3 low = side.plus(slope);
        Vec3 high = side.minus(slope);
        IntFunction<Vec3> column = axis -> new Vec3(low.get(axis), high.get(axis), ahead.get(axis));
        return Transform.translation(target.times(-1))
                .then(new Transform(column.apply(0), column.apply(1), column.apply(2), Vec3.ZERO));
    }

    private static Stand stand(Bounds reach, double tangent, boolean centred) {
        double low = reach.min().x();
        double high = reach.max().y();
        double shift = centred ? 0 : (low + high) / 2;
        return new Stand(shift, Math.max(high - shift, shift - low) / tangent);
    }
}
