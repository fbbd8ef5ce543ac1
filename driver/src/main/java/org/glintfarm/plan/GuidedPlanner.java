package org.glintfarm.plan;

import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToDoubleFunction;
import org.glintfarm.scene.Region;

/**
 * Takes frames in order, and within a frame the part with the costliest pixels first, cutting it until it is the size of a
 * task. Cuts follow the edges of bands while they can, because an executor can encode only whole bands.
 */
final class GuidedPlanner implements Planner {
    /** By its peak and not its mean, or a few very costly blocks in a cheap part would be left to the end. */
    private record Part(Task task, double peak) implements Comparable<Part> {
        @Override
        public int compareTo(Part other) {
            return Double.compare(other.peak, peak);
        }
    }

    private final List<Unfinished> frames;
    private final Queue<Part> parts = new PriorityQueue<>();
    private double workLeft;
    private int frame = -1;

    GuidedPlanner(List<Unfinished> frames, double workAfter) {
        this.frames = frames;
        workLeft = workAfter + frames.stream().mapToDouble(Unfinished::work).sum();
    }

    @Override
    public Optional<Task> next(Capacity capacity) {
        while (parts.isEmpty()) {
            if (frame + 1 == frames.size()) {
                return Optional.empty();
            }
            frames.get(++frame).regions().forEach(this::add);
        }
        Task part = parts.remove().task();
        while (cut(part, capacity)) {
            part = parts.remove().task();
        }
        workLeft -= part.work();
        return Optional.of(part);
    }

    private void add(Region region) {
        Unfinished unfinished = frames.get(frame);
        parts.add(new Part(unfinished.task(frame, region), unfinished.costs().peak(region)));
    }

    /** Queues the two sides of a part that is too much for one task, and says whether it did. */
    private boolean cut(Task part, Capacity capacity) {
        Lines lines = Lines.across(part.region(), frames.get(frame).spec());
        long tasksByWork = Math.round(part.work() / capacity.taskWork(workLeft));
        long tasksByBytes = (part.rawBytes() - 1) / capacity.taskBytes(!lines.betweenBands()) + 1;
        long tasks = Math.max(tasksByWork, tasksByBytes);
        if (tasks <= 1 || lines.count() == 0) {
            return false;
        }
        ToDoubleFunction<Region> measure =
                tasksByWork >= tasksByBytes ? frames.get(frame).costs()::work : Region::pixels;
        long tasksBefore = tasks / 2;
        int line = lines.nearest(measure, measure.applyAsDouble(part.region()) * tasksBefore / tasks);
        add(lines.before(line));
        add(lines.after(line));
        return true;
    }
}
