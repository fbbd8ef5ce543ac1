package org.glintfarm.image;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Vec3;

/**
 * What it takes to make sense of a picture's passes. The matrices are OpenEXR's: 4x4, row by row, and applied to a row
 * vector on their left.
 *
 * @param worldToCamera to x right, y up and z along the view
 * @param worldToNdc to (0, 0) at the file's top left corner and (1, 1) at its bottom right, after division by w
 * @param objectNames by the value in the objectId pass; empty without that pass
 */
public record Legend(List<Double> worldToCamera, List<Double> worldToNdc, List<String> objectNames)
        implements Serializable {
    public static final Legend NONE = new Legend(List.of(), List.of(), List.of());

    /** A linear function of a point. */
    private record Column(Vec3 factors, double constant) {
        static final Column ONE = new Column(Vec3.ZERO, 1);

        Column times(double factor) {
            return new Column(factors.times(factor), constant * factor);
        }

        Column minus(Column other) {
            return new Column(factors.minus(other.factors), constant - other.constant);
        }
    }

    /** {@code names} are those of the scene's objects, by their ids. */
    static Legend of(Scene scene, Region region, List<String> names) {
        Camera camera = scene.camera();
        Vec3 forward = camera.direction().unit();
        Vec3 right = forward.cross(camera.up()).unit();
        Column x = along(right, camera);
        Column y = along(right.cross(forward), camera);
        Column z = along(forward, camera);
        Column w = camera.projection() == Camera.Projection.PERSPECTIVE ? z : Column.ONE;

        Camera.Window window = camera.window();
        double perColumn = (window.right() - window.left()) / scene.picture().width();
        double perRow = (window.bottom() - window.top()) / scene.picture().height();
        Column across = x.minus(w.times(window.left() + region.x() * perColumn)).times(1 / perColumn / region.width());
        Column down = y.minus(w.times(window.top() + region.y() * perRow)).times(1 / perRow / region.height());

        // Depth less 1 keeps the matrix invertible in perspective too.
        return new Legend(
                matrix(x, y, z, Column.ONE),
                matrix(across, down, z.minus(Column.ONE), w),
                scene.tracing().passes().contains(Pass.OBJECT_ID)
                        ? Stream.concat(Stream.of("background"), names.stream()).toList()
                        : List.of());
    }

    private static Column along(Vec3 axis, Camera camera) {
        return new Column(axis, -axis.dot(camera.position()));
    }

    private static List<Double> matrix(Column... columns) {
        List<Double> values = new ArrayList<>();
        for (int row = 0; row < 4; row++) {
            for (Column column : columns) {
                values.add(row < 3 ? column.factors().get(row) : column.constant());
            }
        }
        return List.copyOf(values);
    }
}
