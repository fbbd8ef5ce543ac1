package org.glintfarm.load;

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

    /** {@code lastKey} is the frame at which everything has come to rest. */
    int[] frames(double lastKey) {
        int start = frameNumber(animation.get("start", 1));
        int end = animated ? frameNumber(animation.get("end", Math.max(start, Math.ceil(lastKey)))) : start;
        return FrameList.range(start, end, 1, animation.get("end", end).node().place());
    }

    private static int frameNumber(Value value) {
        return value.whole(-FrameList.MAX_NUMBER, FrameList.MAX_NUMBER);
    }
}
