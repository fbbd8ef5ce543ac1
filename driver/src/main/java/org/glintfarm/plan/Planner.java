package org.glintfarm.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Deals out the tasks of some frames, one at a time, so that each can suit the cluster as it is by then. */
public interface Planner {

    /**
     * Sizes tasks by their cost.
     *
     * @param workAfter what the job has to do after these frames
     */
    static Planner guided(List<Unfinished> frames, double workAfter) {
        return new GuidedPlanner(frames, workAfter);
    }

    /** Square tiles in reading order. The edge is rounded up to whole blocks. */
    static Planner grid(List<Unfinished> frames, int edge) {
        return new GridPlanner(frames, edge);
    }

    /** Empty once every pixel has been dealt. */
    Optional<Task> next(Capacity capacity);

    /** The tasks of the next Spark job; none once every pixel has been dealt. */
    default List<Task> nextWave(Capacity capacity) {
        List<Task> wave = new ArrayList<>();
        long bytes = 0;
        while (wave.size() < capacity.waveTasks() && bytes < capacity.waveBytes()) {
            Optional<Task> task = next(capacity);
            if (task.isEmpty()) {
                break;
            }
            wave.add(task.get());
            bytes += task.get().rawBytes();
        }
        return wave;
    }
}
