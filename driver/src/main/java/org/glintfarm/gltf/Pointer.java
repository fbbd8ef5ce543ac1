package org.glintfarm.gltf;

import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Rgb;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/** A place in a glTF file, such as {@code meshes[2].primitives[0]}, and the checks whose failures name it. */
record Pointer(String file, String path) {
    Pointer key(String key) {
        return new Pointer(file, path.isEmpty() ? key : path + "." + key);
    }

    Pointer item(String list, int index) {
        return key(list + "[" + index + "]");
    }

    BadInputException error(String cause) {
        return new BadInputException(this + ": " + cause);
    }

    <T> T required(@Nullable T value, String key) {
        if (value == null) {
            throw error("\"" + key + "\" is missing");
        }
        return value;
    }

    /** What an index that stands here refers to. */
    <T> T pick(@Nullable List<T> list, String listName, int index) {
        List<T> items = all(list);
        if (index < 0 || index >= items.size()) {
            throw error("names " + listName + "[" + index + "], but there are " + items.size() + ", counted from 0");
        }
        return items.get(index);
    }

    double number(@Nullable Float value, String key, double otherwise) {
        if (value != null && !(Math.abs(value) <= Value.LARGEST)) {
            throw key(key).error("must be a number from -1e12 to 1e12");
        }
        return value == null ? otherwise : value;
    }

    /** Exporters overshoot by a rounding error, so a value outside 0 to 1 is brought within. */
    double fraction(@Nullable Float value, String key, double otherwise) {
        return Math.max(0, Math.min(1, number(value, key, otherwise)));
    }

    /** As many numbers as {@code otherwise} has. */
    double[] numbers(float @Nullable [] values, String key, double... otherwise) {
        if (values == null) {
            return otherwise;
        }
        if (values.length != otherwise.length) {
            throw key(key).error("must have " + otherwise.length + " numbers, not " + values.length);
        }
        return IntStream.range(0, values.length)
                .mapToDouble(at -> number(values[at], key, 0))
                .toArray();
    }

    Rgb colour(float @Nullable [] values, String key, double... otherwise) {
        double[] parts = numbers(values, key, otherwise);
        return new Rgb(Math.max(0, parts[0]), Math.max(0, parts[1]), Math.max(0, parts[2]));
    }

    /** glTF leaves an empty list out. */
    static <T> List<T> all(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    @Override
    public String toString() {
        return path.isEmpty() ? file : file + ": " + path;
    }
}
