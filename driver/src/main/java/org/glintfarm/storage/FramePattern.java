package org.glintfarm.storage;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** A name in which each run of {@code #} stands for the frame's number. */
public final class FramePattern {
    private static final Pattern RUN = Pattern.compile("#+");

    private FramePattern() {}

    public static boolean isPattern(String name) {
        return name.indexOf('#') >= 0;
    }

    /** Pads as printf does, so a minus sign takes the place of one zero: {@code ####} gives 0007 and -007. */
    public static String fill(String name, int frame) {
        return RUN.matcher(name)
                .replaceAll(run -> String.format(Locale.ROOT, "%0" + run.group().length() + "d", frame));
    }

    /** The frame for which {@link #fill} gives this name, if there is one. */
    public static OptionalInt frameOf(String pattern, String name) {
        int start = pattern.indexOf('#');
        // The text after the run may begin with a digit, so each length of number is tried.
        for (int end = start + 1; end <= name.length(); end++) {
            String number = name.substring(start, end);
            if (number.matches("-?0*[0-9]{1,9}")
                    && fill(pattern, Integer.parseInt(number)).equals(name)) {
                return OptionalInt.of(Integer.parseInt(number));
            }
        }
        return OptionalInt.empty();
    }
}
