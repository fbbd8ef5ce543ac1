package org.glintfarm.load;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Tells a room that its own emitters light from a thing with a few glowing parts, which needs a studio. */
final class Interior {
    /** The least emission, spread over all of the surface, that lights it. */
    private static final double LEAST_GLOW = 0.01;

    /** About half of a solid's surface faces any point outside it, and nearly all of a room's faces its lamp. */
    private static final double LEAST_FACING = 0.6;

    private static final int TRIANGLES_A_PIECE = 500;

    /** @param normal as long as the area that this stands for */
    private record Patch(Vec3 centre, Vec3 normal, double emission) {}

    private Interior() {}

    static boolean isLit(Model model) {
        if (model.pieces().stream().allMatch(piece -> emission(model, piece) == 0)) {
            return false;
        }
        List<Patch> patches =
                model.pieces().stream().flatMap(piece -> patches(model, piece)).toList();
        double power = 0;
        Vec3 moment = Vec3.ZERO;
        for (Patch patch : patches) {
            double own = patch.normal().length() * patch.emission();
            power += own;
            moment = moment.plus(patch.centre().times(own));
        }
        Vec3 lamp = moment.times(1 / power);
        double area = 0;
        double facing = 0;
        for (Patch patch : patches) {
            if (patch.emission() == 0) {
                area += patch.normal().length();
                facing += patch.normal().dot(lamp.minus(patch.centre())) > 0
                        ? patch.normal().length()
                        : 0;
            }
        }
        return power > LEAST_GLOW * area && facing > LEAST_FACING * area;
    }

    /** An emission map is mostly black, so it doesn't count. */
    private static double emission(Model model, Model.Piece piece) {
        if (piece.material() == Model.NO_MATERIAL) {
            return 0;
        }
        Material material = model.materials().get(piece.material()).material();
        return material.textures().stream().anyMatch(use -> use.slot() == Slot.EMISSION)
                ? 0
                : material.emission().mean();
    }

    private static Stream<Patch> patches(Model model, Model.Piece piece) {
        if (!(piece.shape().at(0) instanceof Mesh mesh)) {
            return Stream.empty();
        }
        Transform transform = piece.transform().at(0);
        IntFunction<Vec3> corner = at -> transform.point(Vec3.of(mesh.positions(), 3 * mesh.triangles()[at]));
        int stride = 1 + mesh.primitiveCount() / TRIANGLES_A_PIECE;
        double weight = Math.signum(transform.determinant()) * stride / 2;
        double emission = emission(model, piece);
        return IntStream.iterate(0, at -> at < mesh.triangles().length, at -> at + 3 * stride)
                .mapToObj(at -> {
                    Vec3 first = corner.apply(at);
                    Vec3 along = corner.apply(at + 1).minus(first);
                    Vec3 across = corner.apply(at + 2).minus(first);
                    return new Patch(
                            first.plus(along.plus(across).times(1.0 / 3)),
                            along.cross(across).times(weight),
                            emission);
                });
    }
}
