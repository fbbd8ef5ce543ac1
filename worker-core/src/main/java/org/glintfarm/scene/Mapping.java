package org.glintfarm.scene;

import java.io.Serializable;
import java.util.List;

/**
 * What textures need of a mesh's vertices. Each array may be empty.
 *
 * @param coordinates sets of u v for each vertex
 * @param tangents for each vertex, x y z along growing u, then ±1 as in glTF; if empty, they follow from u and v
 * @param opacities for each vertex, a factor on a {@link Cover} that is not solid
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by its mesh's digest.
public record Mapping(List<float[]> coordinates, float[] tangents, float[] opacities) implements Serializable {
    public static final Mapping NONE = new Mapping(List.of(), new float[0], new float[0]);

    public Mapping {
        coordinates = List.copyOf(coordinates);
    }
}
