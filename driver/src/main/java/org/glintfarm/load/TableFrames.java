package org.glintfarm.load;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glintfarm.load.TableSummary.Slice;

/** Numbers the values in a frame column: each is its own frame's number, unless they are counted from 1 instead. */
final class TableFrames {
    private final List<Slice> slices;
    private final int[] numbers;

    /** Values that can't all be frame numbers, such as times in seconds, are always counted. */
    TableFrames(List<Slice> slices, boolean renumber) {
        this.slices = slices;
        boolean counted = renumber || !slices.stream().allMatch(slice -> isFrameNumber(slice.frame()));
        numbers = counted
                ? IntStream.rangeClosed(1, slices.size()).toArray()
                : slices.stream().mapToInt(slice -> (int) slice.frame()).toArray();
    }

    private static boolean isFrameNumber(double value) {
        return value == Math.rint(value) && Math.abs(value) <= FrameList.MAX_NUMBER;
    }

    /** In rising order. */
    IntStream numbers() {
        return Arrays.stream(numbers);
    }

    Optional<Slice> at(int frame) {
        int index = Arrays.binarySearch(numbers, frame);
        return index < 0 ? Optional.empty() : Optional.of(slices.get(index));
    }

    @Override
    public String toString() {
        return numbers.length + ", numbered " + numbers[0] + " to " + numbers[numbers.length - 1];
    }
}
