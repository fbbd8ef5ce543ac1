package org.glintfarm.plan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.glintfarm.scene.Region;

/** Cuts along a fixed grid that starts at the picture's first block. */
final class GridPlanner implements Planner {
    private static final int LONGEST_EDGE = 1 << 29;

    private final List<Unfinished> frames;
    private final int edge;
    private final Deque<Region> left = new ArrayDeque<>();
    private int frame = -1;

    GridPlanner(List<Unfinished> frames, int edge) {
        this.frames = frames;
        this.edge = Blocks.ceil(Math.min(edge, LONGEST_EDGE));
    }

    @Override
    public Optional<Task> next(Capacity capacity) {
        while (left.isEmpty()) {
            if (frame + 1 == frames.size()) {
                return Optional.empty();
            }
            left.addAll(frames.get(++frame).regions());
        }
        Region picture = frames.get(frame).spec().region();
        Region region = left.removeFirst();
        int right = Math.min(region.right(), nextLine(picture.x(), region.x()));
        int bottom = Math.min(region.bottom(), nextLine(picture.y(), region.y()));
        // A tile too large to send loses rows.
        long rowBytes = (long) frames.get(frame).spec().pixel().bytes() * (right - region.x());
        long rowsThatFit = Math.max(Region.BLOCK, capacity.largestTaskBytes() / rowBytes);
        if (bottom - region.y() > rowsThatFit) {
            bottom = Blocks.floor(region.y() + (int) rowsThatFit);
        }
        putBack(Region.between(region.x(), bottom, region.right(), region.bottom()));
        putBack(Region.between(right, region.y(), region.right(), bottom));
        Region tile = Region.between(region.x(), region.y(), right, bottom);
        return Optional.of(frames.get(frame).task(frame, tile));
    }

    private int nextLine(int pictureStart, int pixel) {
        return pixel + edge - (pixel - Blocks.floor(pictureStart)) % edge;
    }

    private void putBack(Region rest) {
        if (!rest.isEmpty()) {
            left.addFirst(rest);
        }
    }
}
