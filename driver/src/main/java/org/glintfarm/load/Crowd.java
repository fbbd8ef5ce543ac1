package org.glintfarm.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glintfarm.document.Place;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;

/** Makes a copy of some geometry for each of a table's rows. How many there are may change with the frame. */
final class Crowd {
    /** One shape of one row's copy. */
    record Copy(Place place, Shape shape, Transform transform, Tint tint) {}

    private final Timeline timeline;

    Crowd(Timeline timeline) {
        this.timeline = timeline;
    }

    /** {@code outer} applies after the rows' own transforms. */
    Varying<List<Copy>> of(Part part, Varying<Transform> outer, int material) {
        Varying<List<Placement>> rows = part.rows();
        if (part.shape() != null) {
            return part.shape().with(outer, (shape, transform) -> single(part.place(), shape, transform, material));
        }
        if (rows == null) {
            return members(part, outer, material);
        }
        return rows.with(outer, Crowd::moved)
                .with(members(part, Transforms.NONE, material), (placed, geometry) -> copy(geometry, placed, part));
    }

    private static List<Copy> single(Place place, Optional<Shape> shape, Transform transform, int material) {
        return shape.map(present -> List.of(new Copy(place, present, transform, new Tint(material, Rgb.WHITE))))
                .orElse(List.of());
    }

    private Varying<List<Copy>> members(Part group, Varying<Transform> outer, int material) {
        return timeline.all(group.members().stream()
                        .map(member -> of(
                                member,
                                Transforms.chain(member.transform(), outer),
                                member.material().orElse(material)))
                        .toList())
                .map(lists -> {
                    Part.checkSize(lists.stream().mapToLong(List::size).sum(), group.place());
                    return lists.stream().flatMap(List::stream).toList();
                });
    }

    private static List<Placement> moved(List<Placement> rows, Transform outer) {
        return outer.isIdentity()
                ? rows
                : rows.stream()
                        .map(row -> new Placement(row.transform().then(outer), row.colour()))
                        .toList();
    }

    private static List<Copy> copy(List<Copy> geometry, List<Placement> rows, Part part) {
        Part.checkSize((long) geometry.size() * rows.size(), part.place());
        List<Copy> copies = new ArrayList<>(geometry.size() * rows.size());
        for (Placement row : rows) {
            for (Copy piece : geometry) {
                Transform transform = piece.transform().isIdentity()
                        ? row.transform()
                        : piece.transform().then(row.transform());
                Tint tint =
                        new Tint(piece.tint().material(), piece.tint().colour().times(row.colour()));
                copies.add(new Copy(part.place(), piece.shape(), transform, tint));
            }
        }
        return copies;
    }
}
