package org.glintfarm.load;

import java.util.List;
import org.glintfarm.document.Fields;
import org.glintfarm.model.Playing;

/**
 * Ties a model's time to the scene's frames. Frame f is at f / fps seconds, which is where Blender's exporter puts it.
 *
 * @param offset the frame at which the model's time is 0
 * @param seconds how long the model's animation lasts
 */
record Playback(double fps, double offset, double speed, boolean loops, double seconds) {
    /** Of a frame. Files hold times in single precision, so a key lies a little off the frame that it was made for. */
    private static final double SLACK = 0.01;

    /** Of a time, for the same reason: a step must not come a frame late. */
    private static final double NUDGE = 1e-7;

    static Playback bind(Fields object, double fps, double seconds) {
        return new Playback(
                fps,
                object.get("offset", 0).number(),
                object.get("speed", 1).between(0.001, 1000),
                object.flag("loop", false),
                seconds);
    }

    /** The frame at which the animation has played once. */
    double lastFrame() {
        return seconds > 0 ? offset + seconds * fps / speed - SLACK : Double.NEGATIVE_INFINITY;
    }

    <T> Varying<T> of(Playing<T> playing) {
        return playing.isStill()
                ? new Varying.Constant<>(playing.at(0))
                : moment -> moment.once(List.of(playing, time(moment.frame())), () -> playing.at(time(moment.frame())));
    }

    private double time(int frame) {
        double played = frame - offset;
        double length = seconds * fps / speed;
        if (loops && length > 0) {
            // A lap ends on its last key, since an export from Blender starts a frame after 0.
            played -= length * (Math.ceil((played - SLACK) / length) - 1);
        }
        return played * speed / fps * (1 + NUDGE);
    }
}
