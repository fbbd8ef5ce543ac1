package org.glintfarm.load;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glintfarm.document.Place;

/** Frames as {@code --frames} takes them: 7, 1-100, 1-100x5, -2-2, or a comma list of these. */
public final class FrameList {
    static final int MAX_FRAMES = 1_000_000;
    static final int MAX_NUMBER = 999_999_999;

    private static final Pattern RANGE =
            Pattern.compile("(-?\\d{1,9})(?:\\s*-\\s*(-?\\d{1,9})(?:\\s*[xX]\\s*(\\d{1,9}))?)?");

    private FrameList() {}

    /** The frames in rising order, each once. */
    public static int[] parse(String text) {
        Place place = Place.of("--frames " + Place.quote(text));
        IntStream.Builder frames = IntStream.builder();
        int count = 0;
        for (String part : text.split(",", -1)) {
            Matcher range = RANGE.matcher(part.strip());
            if (!range.matches()) {
                throw place.error("expected frames such as 7, 1-100, 1-100x5 or 1,5,10-20");
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            int step = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
            int[] some = range(first, last, step, place);
            count += some.length;
            checkCount(count, place);
            Arrays.stream(some).forEach(frames);
        }
        return frames.build().sorted().distinct().toArray();
    }

    static int[] range(int first, int last, int step, Place place) {
        if (last < first) {
            throw place.error("the last frame, " + last + ", is before the first, " + first);
        }
        if (step == 0) {
            throw place.error("the step after x must be 1 or more");
        }
        int count = (last - first) / step + 1;
        checkCount(count, place);
        return IntStream.range(0, count).map(index -> first + index * step).toArray();
    }

    private static void checkCount(int count, Place place) {
        if (count > MAX_FRAMES) {
            throw place.error("a job may have at most " + MAX_FRAMES + " frames");
        }
    }
}
