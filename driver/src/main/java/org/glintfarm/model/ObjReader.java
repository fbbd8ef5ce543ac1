package org.glintfarm.model;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.glintfarm.scene.Mesh;
import org.glintfarm.storage.Location;

/** Reads Wavefront OBJ. It passes over lines, curves and statements that it doesn't know. */
public final class ObjReader {
    private final ModelInput input;
    private final ObjVertices vertices;
    private final Faces faces;
    private final Ints corners = new Ints(4);
    private final Sections sections = new Sections();
    private final Set<String> libraries = new LinkedHashSet<>();
    private String object = "";
    private String group = "";
    private String material = "";

    private ObjReader(ModelInput input) throws IOException {
        this.input = input;
        vertices = new ObjVertices(input);
        faces = new Faces(input, 0);
        while (input.nextWordOfAnyLine()) {
            statement();
            input.nextLine();
        }
    }

    public static Model read(Location file, Companions companions) throws IOException {
        ObjReader reader = ModelInput.read(file, ObjReader::new);
        if (reader.faces.triangles().size() == 0) {
            return Cloud.of(reader.vertices.points()).model(file, companions);
        }
        Surface surface = reader.vertices.surface(reader.faces);
        return reader.sections.model(surface, new MtlLibrary(file, reader.libraries, companions)::material);
    }

    /** All the faces as one mesh, without a look at their materials. */
    public static Mesh read(ModelInput input) throws IOException {
        ObjReader reader = new ObjReader(input);
        return reader.vertices.surface(reader.faces).mesh();
    }

    private void statement() throws IOException {
        if (input.wordIs("v")) {
            vertices.readPosition();
        } else if (input.wordIs("f")) {
            face();
        } else if (input.wordIs("vt")) {
            vertices.readCoordinates();
        } else if (input.wordIs("vn")) {
            vertices.readNormal();
        } else if (input.wordIs("s")) {
            vertices.readSmoothingGroup();
        } else {
            label();
        }
    }

    private void face() throws IOException {
        corners.clear();
        while (input.nextWord()) {
            corners.add(vertices.corner());
        }
        if (corners.size() < 3) {
            throw input.error("a face needs at least three corners");
        }
        faces.add(corners);
    }

    private void label() throws IOException {
        if (input.wordIs("mtllib")) {
            libraries.add(input.restOfLine());
        } else if (input.wordIs("usemtl")) {
            material = input.restOfLine();
        } else if (input.wordIs("g")) {
            group = input.restOfLine();
        } else if (input.wordIs("o")) {
            object = input.restOfLine();
            group = "";
        } else {
            input.checkKeyword();
        }
        sections.begin(faces.triangles().size(), group.isEmpty() ? object : group, material);
    }
}
