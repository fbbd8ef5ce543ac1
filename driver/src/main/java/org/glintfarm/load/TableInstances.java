package org.glintfarm.load;

import static org.glintfarm.load.TableColumns.ABSENT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.load.TableReader.Kind;
import org.glintfarm.load.TableSummary.Slice;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Binds the rows of "instances". */
final class TableInstances {
    private static final List<String> ANGLES = List.of("rx", "ry", "rz");
    private static final List<String> QUATERNION = List.of("qx", "qy", "qz", "qw");
    private static final List<String> STRETCH = List.of("sx", "sy", "sz");

    private final ModelFiles files;
    private final TableRows rows;
    private final Layout layout;

    /** Where a row has its values. {@code turn} is three angles or a quaternion. */
    public record Layout(List<Integer> turn, int scale, List<Integer> stretch) {
        Transform transform(float[] numbers, int row) {
            double size = cell(numbers, row, scale, 1);
            Transform scaled = Transform.scale(vector(numbers, row, stretch, 1).times(size));
            Vec3 axes = vector(numbers, row, turn, 0);
            Transform turned = turn.size() == ANGLES.size()
                    ? Transform.rotation(axes)
                    : Transform.quaternion(axes, cell(numbers, row, turn.get(3), 0));
            return scaled.then(turned).then(Transform.translation(Vec3.of(numbers, row)));
        }

        private static Vec3 vector(float[] numbers, int row, List<Integer> columns, double otherwise) {
            return new Vec3(
                    cell(numbers, row, columns.get(0), otherwise),
                    cell(numbers, row, columns.get(1), otherwise),
                    cell(numbers, row, columns.get(2), otherwise));
        }

        private static double cell(float[] numbers, int row, int column, double otherwise) {
            return column == ABSENT || Float.isNaN(numbers[row + column]) ? otherwise : numbers[row + column];
        }
    }

    TableInstances(Fields object, ModelFiles files) {
        this.files = files;
        if (!TableRows.isNamedBy(object)) {
            throw object.asValue()
                    .error("instances need a \"table\" or \"sql\"; for one copy, use the type \"instance\"");
        }
        String[] roles = Stream.of(ANGLES, QUATERNION, STRETCH, List.of("scale"))
                .flatMap(List::stream)
                .toArray(String[]::new);
        TableRows.Opened opened = TableRows.open(object, files, roles);
        TableColumns columns = opened.columns();
        layout = new Layout(turn(columns), columns.selectIfPresent("scale", Kind.SIZE), optional(STRETCH, columns));
        rows = new TableRows(object, opened, files);
    }

    private static List<Integer> turn(TableColumns columns) {
        boolean quaternion = QUATERNION.stream().anyMatch(columns::isChosen)
                || (columns.find("qw").isPresent() && ANGLES.stream().noneMatch(columns::isChosen));
        return quaternion
                ? QUATERNION.stream()
                        .map(role -> columns.select(columns.require(role), Kind.OTHER))
                        .toList()
                : optional(ANGLES, columns);
    }

    private static List<Integer> optional(List<String> roles, TableColumns columns) {
        return roles.stream()
                .map(role -> columns.selectIfPresent(role, Kind.OTHER))
                .toList();
    }

    /** The group, with its members copied to each row. */
    Part copy(Part group, Fields object, Timeline timeline) {
        Part.checkSize(rows.table().summary().mostRows() * group.size(), group.place());
        Varying<Optional<Unread<Placement>>> placements = rows.bind(
                object.without("name").without("material").without("transform").asValue(),
                timeline,
                (now, slice) -> Optional.of(unread(slice, rows.colours(now))));
        Varying<Unread<Placement>> present = placements.map(found -> found.orElse(Unread.nothing()));
        return group.copiedTo(present.isConstant() ? present.map(files.standIns()::lasting) : present);
    }

    private Unread<Placement> unread(Slice slice, RowColours colours) {
        return new Unread<>(Digest.of(rows.table().fingerprint(), slice, layout, colours), () -> read(slice, colours));
    }

    private List<Placement> read(Slice slice, RowColours colours) {
        float[] numbers = rows.table().rows(slice.frame());
        float[] tints = colours.of(numbers, rows.width());
        List<Placement> placements = new ArrayList<>();
        for (int row = 0, at = 0; row < numbers.length; row += rows.width(), at += 3) {
            Rgb colour = tints.length == 0 ? Rgb.WHITE : new Rgb(tints[at], tints[at + 1], tints[at + 2]);
            placements.add(new Placement(layout.transform(numbers, row), colour));
        }
        return placements;
    }
}
