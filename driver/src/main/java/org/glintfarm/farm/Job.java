package org.glintfarm.farm;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.Location;

/**
 * What the farm is asked to render.
 *
 * @param name for Spark's UI
 * @param numbers the frames, in the order in which to render them
 * @param loader gives the frame with a number, loading what it needs; only one thread calls it at a time
 * @param completer reads the rows of tables into the loader's scene, which only a frame that is rendered needs
 * @param framesAreHeavy whether each frame has meshes of its own to load or pose
 * @param probes how many frames to probe for their cost at most, or 0 to go by their number and weight
 * @param output a file, in whose name a run of {@code #} is the frame's number
 * @param tile the edge of a tile in pixels, or 0 to size tiles by their cost
 * @param force whether to render again what is already finished
 * @param replay the command that renders just this region of this frame
 */
public record Job(
        String name,
        List<Integer> numbers,
        IntFunction<Frame> loader,
        UnaryOperator<Scene> completer,
        boolean framesAreHeavy,
        int probes,
        Location output,
        int tile,
        boolean force,
        BiFunction<Integer, Region, String> replay) {

    Frame frameAt(int position) {
        return complete(sketchAt(position));
    }

    /** It has the frame's fingerprint, but can't be traced. */
    Frame sketchAt(int position) {
        return loader.apply(numbers.get(position));
    }

    Frame complete(Frame sketch) {
        return new Frame(sketch.number(), completer.apply(sketch.scene()), sketch.spec(), sketch.fingerprint());
    }
}
