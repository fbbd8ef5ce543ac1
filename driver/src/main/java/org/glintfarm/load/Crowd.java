package org.glintfarm.load;

import java.util.ArrayList;
import java.util.List;
import org.glintfarm.document.Place;
import org.glintfarm.scene.Digest;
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

    /** {@code transform} is all that moves the part, its own transform included. */
    Varying<Unread<Copy>> of(Part part, Varying<Transform> transform, int material) {
        Varying<Unread<Placement>> rows = part.rows();
        if (part.shape() != null) {
            return part.shape()
                    .with(
                            transform,
                            (shape, now) -> shape.map(present -> single(part.place(), present, now, material))
                                    .orElse(Unread.nothing()));
        }
        if (rows == null) {
            return members(part, transform, material);
        }
        return rows.with(transform, Crowd::moved)
                .with(
                        members(part, Transforms.NONE, material),
                        (placed, geometry) -> new Unread<>(
                                Digest.of(geometry.origin(), placed.origin()),
                                () -> copy(geometry.read(), placed.read(), part.place())));
    }

    /** One after another. */
    Varying<Unread<Copy>> join(List<Varying<Unread<Copy>>> crowds, Place place) {
        return timeline.all(crowds).map(List::copyOf).map(all -> {
            String origin = Digest.of(all.stream().map(Unread::origin).toList());
            return new Unread<>(origin, () -> {
                List<Copy> copies = new ArrayList<>();
                for (Unread<Copy> crowd : all) {
                    copies.addAll(crowd.read());
                    Part.checkSize(copies.size(), place);
                }
                return copies;
            });
        });
    }

    private static Unread<Copy> single(Place place, Shape shape, Transform transform, int material) {
        Copy copy = new Copy(place, shape, transform, new Tint(material, Rgb.WHITE));
        return new Unread<>(Digest.of(shape, transform, material), () -> List.of(copy));
    }

    private Varying<Unread<Copy>> members(Part group, Varying<Transform> outer, int material) {
        return join(
                group.members().stream()
                        .map(member -> of(
                                member,
                                Transforms.chain(member.transform(), outer),
                                member.material().orElse(material)))
                        .toList(),
                group.place());
    }

    private static Unread<Placement> moved(Unread<Placement> rows, Transform outer) {
        return outer.isIdentity()
                ? rows
                : new Unread<>(
                        Digest.of(rows.origin(), outer),
                        () -> rows.read().stream()
                                .map(row -> new Placement(row.transform().then(outer), row.colour()))
                                .toList());
    }

    private static List<Copy> copy(List<Copy> geometry, List<Placement> rows, Place place) {
        Part.checkSize((long) geometry.size() * rows.size(), place);
        List<Copy> copies = new ArrayList<>(geometry.size() * rows.size());
        for (Placement row : rows) {
            for (Copy piece : geometry) {
                Transform transform = piece.transform().isIdentity()
                        ? row.transform()
                        : piece.transform().then(row.transform());
                Tint tint =
                        new Tint(piece.tint().material(), piece.tint().colour().times(row.colour()));
                copies.add(new Copy(place, piece.shape(), transform, tint));
            }
        }
        return copies;
    }
}
