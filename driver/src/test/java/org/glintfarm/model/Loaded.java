package org.glintfarm.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.storage.Location;

/** A model as its reader gives it. Missing files are among the warnings. */
record Loaded(Model model, List<String> warnings) {
    static Loaded from(Location file) {
        List<String> warnings = new ArrayList<>();
        CompanionFiles companions = new CompanionFiles(input -> {}, warnings::add);
        try {
            Model model =
                    switch (file.extension()) {
                        case "obj" -> ObjReader.read(file, companions);
                        case "ply" -> PlyReader.read(file, companions);
                        default -> StlReader.read(file, companions);
                    };
            companions.reportMissing(true);
            return new Loaded(model, warnings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Stream<Shape> shapes() {
        return model.pieces().stream().map(piece -> piece.shape().at(0));
    }

    Mesh mesh(int piece) {
        return (Mesh) shapes().toList().get(piece);
    }

    Material material(int piece) {
        return model.materials().get(model.pieces().get(piece).material()).material();
    }

    int triangles() {
        return shapes().filter(Mesh.class::isInstance)
                .mapToInt(Shape::primitiveCount)
                .sum();
    }

    /** The least x, y and z, then the greatest. */
    double[] bounds() {
        Bounds box = shapes().map(shape -> shape.bounds(Transform.IDENTITY)).reduce(Bounds.EMPTY, Bounds::union);
        return new double[] {
            box.min().x(),
            box.min().y(),
            box.min().z(),
            box.max().x(),
            box.max().y(),
            box.max().z()
        };
    }
}
