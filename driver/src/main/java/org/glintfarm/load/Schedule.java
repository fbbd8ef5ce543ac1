package org.glintfarm.load;

import java.util.Arrays;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;

/** The "animation" section. */
final class Schedule {
    private static final double DEFAULT_FPS = 24;

    private final boolean animated;
    private final Fields animation;
    private final double fps;

    Schedule(Fields scene) {
        animated = scene.has("animation");
        animation = scene.section("animation").fields().allow("start", "end", "fps");
        fps = animation.get("fps", DEFAULT_FPS).between(0.001, 1000);
    }

    boolean isAnimated() {
        return animated;
    }

    double fps() {
        return fps;
    }

    /** {@code lastKey} is the frame at which everything has come to rest. Tables with frames set the pace instead. */
    int[] frames(double lastKey, int[] ofTables) {
        if (ofTables.length > 0 && !(animation.has("start") && animation.has("end"))) {
            return within(ofTables);
        }
        int start = frameNumber(animation.get("start", 1));
        int end = animated ? frameNumber(animation.get("end", Math.max(start, Math.ceil(lastKey)))) : start;
        return FrameList.range(start, end, 1, animation.get("end", end).node().place());
    }

    private int[] within(int[] ofTables) {
        int start = frameNumber(animation.get("start", ofTables[0]));
        int end = frameNumber(animation.get("end", ofTables[ofTables.length - 1]));
        int[] frames = Arrays.stream(ofTables)
                .filter(frame -> frame >= start && frame <= end)
                .toArray();
        if (frames.length == 0) {
            throw animation.error("this leaves none of the table's frames, which run from " + ofTables[0] + " to "
                    + ofTables[ofTables.length - 1]);
        }
        return frames;
    }

    private static int frameNumber(Value value) {
        return value.whole(-FrameList.MAX_NUMBER, FrameList.MAX_NUMBER);
    }
}
