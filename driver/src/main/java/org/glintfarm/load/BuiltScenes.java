package org.glintfarm.load;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** Frames 1 to {@code count} of scenes that a program makes, each when it is needed. */
public record BuiltScenes(int count, double fps, IntFunction<Scene> maker) implements Footage {
    public BuiltScenes {
        if (count < 1 || !(fps > 0)) {
            throw new BadInputException("the number of frames and their rate must be above 0");
        }
    }

    @Override
    public int[] frames() {
        return IntStream.rangeClosed(1, count).toArray();
    }

    @Override
    public boolean isAnimated() {
        return count > 1;
    }

    @Override
    public void validate(int[] wanted) {
        for (int frame : wanted) {
            if (frame < 1 || frame > count) {
                throw new BadInputException("there is no frame " + frame + "; the frames are 1 to " + count);
            }
        }
    }

    @Override
    public synchronized Scene scene(int frame) {
        Scene scene = maker.apply(frame);
        if (scene.picture().width() < 1 || scene.picture().height() < 1) {
            throw new BadInputException("frame " + frame + ": the picture must be one pixel or more each way");
        }
        BitSet ids = new BitSet();
        scene.objects().forEach(object -> {
            if (object.id() < 0 || object.id() >= Part.MAX_OBJECTS || ids.get(object.id())) {
                throw new BadInputException("frame " + frame + ": an object has the id " + object.id()
                        + "; each needs one of its own, from 0 to " + (Part.MAX_OBJECTS - 1));
            }
            ids.set(object.id());
            if (object.material() < 0 || object.material() >= scene.materials().size()) {
                throw new BadInputException("frame " + frame + ": object " + object.id() + " has material "
                        + object.material() + ", and the scene lists "
                        + scene.materials().size() + ", counted from 0");
            }
        });
        return scene;
    }

    @Override
    public Picture picture(int frame) {
        return scene(frame).picture();
    }

    @Override
    public Tracing tracing(int frame) {
        return scene(frame).tracing();
    }

    @Override
    public boolean hasHeavyFrames() {
        return true;
    }

    @Override
    public List<String> objectNames(int frame) {
        return List.of();
    }

    @Override
    public List<Location> inputs() {
        return List.of();
    }

    @Override
    public List<String> warnings() {
        return List.of();
    }
}
