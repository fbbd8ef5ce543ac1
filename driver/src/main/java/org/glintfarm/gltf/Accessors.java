package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.GlTF;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.model.Model;
import org.jspecify.annotations.Nullable;

/** Decodes accessors. Nothing is allocated until the bytes behind a count have been seen. */
final class Accessors {
    /** Zeros and shared data cost a file nothing, so it may unfold to more numbers than it has bytes, within reason. */
    private static final long FREE_NUMBERS = 1 << 25;

    private static final long NUMBERS_PER_BYTE = 32;

    private final GlTF json;
    private final Pointer root;
    private final Buffers buffers;
    private final Map<Integer, Rows> decoded = new HashMap<>();
    private long allowance;

    /** Takes the number at a place in the decoded array. */
    private interface Sink {
        void put(int place, double value);
    }

    /** Elements that lie within their view. */
    private record Run(ByteBuffer data, int offset, int stride, Component component) {
        double get(int element, int column) {
            return component.read(data, offset + element * stride + column * component.bytes());
        }
    }

    Accessors(GlTF json, Pointer root, Buffers buffers) {
        this.json = json;
        this.root = root;
        this.buffers = buffers;
        allowance = FREE_NUMBERS + NUMBERS_PER_BYTE * buffers.totalBytes();
    }

    /** What is not a number, as exporters write for the normal of a triangle without area, becomes 0. */
    Rows floats(int index, Pointer from, String... types) {
        return floats(index, from, false, types);
    }

    /** Places or times, where no number can stand in for a bad one. */
    Rows exact(int index, Pointer from, String type) {
        return floats(index, from, true, type);
    }

    /** Vertex numbers. */
    int[] indices(int index, Pointer from, int vertices) {
        Accessor accessor = typed(index, from, "SCALAR");
        Pointer at = root.item("accessors", index);
        int[] indices = new int[checkedSize(accessor, 1, at)];
        decode(accessor, 1, at, (place, value) -> {
            if (!(value >= 0 && value < vertices)) {
                throw at.error("element " + place + " names vertex " + (long) value + ", but " + from.path() + " has "
                        + vertices + ", counted from 0");
            }
            indices[place] = (int) value;
        });
        return indices;
    }

    /** Accounts for an array that is about to be made. */
    void spend(long numbers, Pointer at) {
        allowance -= numbers;
        if (allowance < 0 || numbers > 4L * Model.MAX_PRIMITIVES) {
            throw at.error("claims far more elements than the file has data for");
        }
    }

    private Rows floats(int index, Pointer from, boolean exact, String... types) {
        Accessor accessor = typed(index, from, types);
        Rows known = decoded.get(index);
        if (known != null) {
            return known;
        }
        Pointer at = root.item("accessors", index);
        int width = de.javagl.jgltf.model.Accessors.getNumComponentsForAccessorType(accessor.getType());
        Component component = Component.of(accessor.getComponentType(), at);
        boolean normalized = Objects.requireNonNullElse(accessor.isNormalized(), false);
        float[] values = new float[checkedSize(accessor, width, at)];
        decode(accessor, width, at, (place, value) -> {
            if (Math.abs(value) <= Value.LARGEST) {
                values[place] = (float) (normalized ? component.normalized(value) : value);
            } else if (exact) {
                throw at.error("element " + place / width + " is not a number from -1e12 to 1e12");
            }
        });
        Rows rows = new Rows(values, width);
        decoded.put(index, rows);
        return rows;
    }

    private Accessor typed(int index, Pointer from, String... types) {
        Accessor accessor = from.pick(json.getAccessors(), "accessors", index);
        String type = root.item("accessors", index).required(accessor.getType(), "type");
        if (!List.of(types).contains(type)) {
            throw from.error(
                    "needs " + String.join(" or ", types) + ", but accessors[" + index + "] is " + Place.quote(type));
        }
        return accessor;
    }

    private int checkedSize(Accessor accessor, int width, Pointer at) {
        int count = at.required(accessor.getCount(), "count");
        if (count < 0) {
            throw at.error("count must not be negative");
        }
        dense(accessor, width, at);
        spend((long) count * width, at);
        return count * width;
    }

    private Optional<Run> dense(Accessor accessor, int width, Pointer at) {
        Component component = Component.of(accessor.getComponentType(), at);
        return Optional.ofNullable(accessor.getBufferView())
                .map(view -> run(view, accessor.getByteOffset(), component, width, accessor.getCount(), at));
    }

    private void decode(Accessor accessor, int width, Pointer at, Sink sink) {
        int count = accessor.getCount();
        dense(accessor, width, at).ifPresent(run -> {
            for (int element = 0; element < count; element++) {
                copy(run, element, element, width, sink);
            }
        });
        if (accessor.getSparse() != null) {
            overlay(accessor, width, at.key("sparse"), sink);
        }
    }

    private void overlay(Accessor accessor, int width, Pointer at, Sink sink) {
        AccessorSparse sparse = accessor.getSparse();
        int count = at.required(sparse.getCount(), "count");
        AccessorSparseIndices indices = at.required(sparse.getIndices(), "indices");
        AccessorSparseValues values = at.required(sparse.getValues(), "values");
        Run places = run(
                indices.getBufferView(),
                indices.getByteOffset(),
                Component.of(indices.getComponentType(), at),
                1,
                count,
                at.key("indices"));
        Run changes = run(
                values.getBufferView(),
                values.getByteOffset(),
                Component.of(accessor.getComponentType(), at),
                width,
                count,
                at.key("values"));
        for (int change = 0; change < count; change++) {
            double element = places.get(change, 0);
            if (!(element >= 0 && element < accessor.getCount())) {
                throw at.error("names element " + (long) element + ", but there are " + accessor.getCount()
                        + ", counted from 0");
            }
            copy(changes, change, (int) element, width, sink);
        }
    }

    private static void copy(Run run, int from, int to, int width, Sink sink) {
        for (int column = 0; column < width; column++) {
            sink.put(to * width + column, run.get(from, column));
        }
    }

    private Run run(
            @Nullable Integer view,
            @Nullable Integer byteOffset,
            Component component,
            int width,
            int count,
            Pointer at) {
        int index = at.required(view, "bufferView");
        ByteBuffer data = buffers.view(index, at);
        int offset = Objects.requireNonNullElse(byteOffset, 0);
        int size = width * component.bytes();
        int given = buffers.stride(index, at);
        int stride = given == 0 ? size : given;
        if (stride < size) {
            throw at.error(
                    "its elements have " + size + " bytes, but bufferViews[" + index + "] has byteStride " + stride);
        }
        if (offset < 0 || offset + (count - 1L) * stride + size > data.limit()) {
            throw at.error(count + " elements from byte " + offset + " don't fit in the " + data.limit()
                    + " bytes of bufferViews[" + index + "]");
        }
        return new Run(data, offset, stride, component);
    }
}
