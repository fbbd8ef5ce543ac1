package org.glintfarm.model;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.glintfarm.model.PlyHeader.Table;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.glintfarm.storage.Location;

/** Reads a PLY file, text or binary, as a mesh or as spheres. */
public final class PlyReader {
    private final ModelInput input;
    private final PlyHeader header;
    private final Table vertices;
    private final Optional<Table> faceTable;
    private final PlyFaces faces;
    private final Map<Integer, PlyRows.Target> targets = new HashMap<>();

    public PlyReader(ModelInput input) throws IOException {
        this.input = input;
        header = PlyHeader.read(input);
        vertices = header.tables().stream()
                .filter(table -> table.name().equals("vertex") && table.columnsOf("x y z").length > 0)
                .findFirst()
                .orElseThrow(
                        () -> input.fileError("the header needs an element \"vertex\" with the properties x, y and z"));
        faceTable = header.tables().stream()
                .filter(table -> PlyFaces.cornerList(table) >= 0)
                .findFirst();
        faces = new PlyFaces(input, vertices.rows(), header.textures());
    }

    public static Model read(Location file, Companions companions) throws IOException {
        return ModelInput.read(file, input -> {
            PlyReader reader = new PlyReader(input);
            if (reader.faceTable.isEmpty()) {
                return reader.cloud(companions::warn).model(file, companions);
            }
            Surface surface = reader.surface(reader.vertices.colourColumns().length == 0);
            if (surface.triangles().length == 0) {
                throw input.fileError("none of the faces has three corners");
            }
            return reader.faces.sections().model(surface, name -> painted(companions.picture(file, name)));
        });
    }

    private static Material painted(Optional<Texture.Source> picture) {
        List<Slot.Use> maps = picture.stream()
                .map(source -> new Slot.Use(Slot.COLOR, Texture.of(source, Encoding.SRGB), Slot.Channel.ALL, 1))
                .toList();
        Rgb colour = maps.isEmpty() ? Rgb.grey(Model.DEFAULT_GREY) : Rgb.WHITE;
        return Material.Textured.of(new Material.Matte(colour, Rgb.BLACK), maps, Cover.SOLID);
    }

    /** All the faces as one mesh, without their own colours or textures. */
    public Mesh mesh() throws IOException {
        return surface(false).mesh();
    }

    private Surface surface(boolean withFaceColours) throws IOException {
        float[] positions = columns(3, vertices.columnsOf("x y z"));
        float[] normals = columns(3, vertices.columnsOf("nx ny nz"));
        float[] colours = columns(3, vertices.colourColumns());
        float[] coordinates =
                columns(2, vertices.columnsOf("s t", "u v", "texture_u texture_v", "texture_s texture_t"));
        PlyRows rows = new PlyRows(input, header.order());
        for (Table table : header.tables()) {
            if (faceTable.equals(Optional.of(table))) {
                faces.read(table, rows, withFaceColours);
            } else {
                rows.readColumns(table, targetsOf(table));
            }
        }
        decode(colours);
        Normals.clean(normals);
        return faces.over(new Surface(positions, new int[0], normals, colours, coordinates));
    }

    public Cloud cloud(Consumer<String> warnings) throws IOException {
        int[] sphereColumns = vertices.columnsOf("x y z radius", "x y z");
        float[] spheres = columns(4, sphereColumns);
        float[] colours = columns(3, vertices.colourColumns());
        PlyRows rows = new PlyRows(input, header.order());
        for (Table table : header.tables().subList(0, header.tables().indexOf(vertices) + 1)) {
            rows.readColumns(table, targetsOf(table));
        }
        decode(colours);
        return Cloud.of(
                spheres,
                colours,
                sphereColumns.length == 4,
                skipped -> warnings.accept(input.name() + ": skipped " + skipped + " of " + vertices.rows()
                        + " spheres, whose radius is not above 0 or whose numbers are NaN or beyond 1e12"));
    }

    private Map<Integer, PlyRows.Target> targetsOf(Table table) {
        return table.equals(vertices) ? targets : Map.of();
    }

    /** The array that these columns will be read into; empty if there are none. */
    private float[] columns(int stride, int[] columns) {
        float[] values = new float[columns.length == 0 ? 0 : stride * vertices.rows()];
        for (int offset = 0; offset < columns.length; offset++) {
            targets.put(columns[offset], new PlyRows.Target(values, stride, offset));
        }
        return values;
    }

    private void decode(float[] colours) {
        if (colours.length > 0) {
            VertexColours.decode(
                    colours,
                    vertices.properties().get(vertices.colourColumns()[0]).type());
        }
    }
}
