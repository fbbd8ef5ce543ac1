package org.glintfarm.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glintfarm.document.Document;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Setting;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.Location;

/** Writes the scene that a table stands for when it is named alone. All that it decides is in the document. */
final class BareTable {
    private static final Set<String> EXTENSIONS = Set.of("csv", "tsv", "parquet", "jsonl", "ndjson");
    private static final List<String> VALUES =
            List.of("value", "speed", "temperature", "density", "pressure", "energy", "mass", "intensity");
    private static final List<String> FRAMES = List.of("frame", "step", "timestep");

    /** The overrides that change what there is to stage. */
    private static final Pattern ABOUT_READING = Pattern.compile("(?i)objects\\[0]\\.(table|sql|columns|radius)\\b");

    /** The share of the values that lies beyond each end of the colour map. */
    private static final double CLIPPED = 0.02;

    private final Location file;
    private final ModelFiles files;
    private Document document;

    private BareTable(Location file, ModelFiles files) {
        this.file = file;
        this.files = files;
        document = Document.empty(file);
    }

    static boolean isTable(Location file) {
        try {
            return EXTENSIONS.contains(file.extension()) || Document.isCatalogName(file.name()) || holdsTable(file);
        } catch (IOException e) {
            throw Document.unreadable(file, e);
        }
    }

    /** Whether this is a folder as Spark writes them. */
    private static boolean holdsTable(Location folder) throws IOException {
        return folder.list().stream()
                .anyMatch(part ->
                        EXTENSIONS.contains(part.extension()) || part.name().matches("part-.*|_SUCCESS|.+=.*"));
    }

    static Document scene(
            Location file, ModelOptions options, List<Setting> overrides, ShotOptions size, ModelFiles files) {
        if (options.clip() != null) {
            throw Place.of(file).error("--clip is for a glTF model, not a table");
        }
        BareTable bare = new BareTable(file, files);
        bare.set("objects[0]={\"type\": \"spheres\", \"table\": " + Document.quoted(file.name()) + "}");
        for (Setting override : overrides) {
            if (ABOUT_READING.matcher(override.assignment()).lookingAt()) {
                bare.document = override.applyTo(bare.document);
            }
        }
        Fields upward = options.applyToModel(bare.document)
                .scene()
                .get("objects")
                .items("an object")
                .get(0)
                .fields();
        String up = upward.get("up", "y").word("x", "y", "z", "-x", "-y", "-z");
        bare.chooseColumns(up.substring(up.length() - 1));
        bare.turn(up);
        if (size.turntable() > 0) {
            bare.set("objects[0].renumber=true");
        }
        bare.stage(
                ModelParts.upright(upward),
                Settings.picture(size.applyTo(bare.document).scene().section("image")));
        return bare.document;
    }

    /** Rows without colours or a likely value are coloured by their height. */
    private void chooseColumns(String height) {
        TableColumns columns = TableSpheres.open(object(), files).columns();
        firstOf(FRAMES, columns).ifPresent(frame -> set("objects[0].columns.frame=" + Document.quoted(frame)));
        if (columns.isChosen("value") || !RowColours.areIn(columns)) {
            String value = firstOf(VALUES, columns).orElseGet(() -> columns.coordinate(height));
            set("objects[0].columns.value=" + Document.quoted(value));
            set("objects[0].colorMap=viridis");
        }
    }

    private static Optional<String> firstOf(List<String> names, TableColumns columns) {
        return names.stream().flatMap(name -> columns.find(name).stream()).findFirst();
    }

    private void turn(String up) {
        Optional.ofNullable(
                        switch (up) {
                            case "x" -> "[0, 0, 90]";
                            case "-x" -> "[0, 0, -90]";
                            case "z" -> "[-90, 0, 0]";
                            case "-z" -> "[90, 0, 0]";
                            case "-y" -> "[180, 0, 0]";
                            default -> null;
                        })
                .ifPresent(angles -> set("objects[0].transform.rotate=" + angles));
    }

    private void stage(Transform upright, Picture picture) {
        TableSpheres spheres = new TableSpheres(object(), files);
        TableSummary summary = spheres.summary();
        if (spheres.colours(object()) instanceof RowColours.Mapped mapped) {
            double[] values = summary.sampled(mapped.column());
            float first = (float) Scatter.quantile(values, CLIPPED);
            float last = (float) Scatter.quantile(values, 1 - CLIPPED);
            if (first < last) {
                set("objects[0].range=[" + first + ", " + last + "]");
            }
        }
        Scatter scatter = spheres.scatter();
        if (!object().has("radius")) {
            set("objects[0].radius=" + scatter.radius());
        }
        List<Vec3> points = new ArrayList<>(scatter.points());
        points.replaceAll(upright::point);
        Overview overview = new Overview(points, spheres.largeRadius(object()), picture);
        set("camera={\"position\": " + text(overview.eye()) + ", \"lookAt\": " + text(overview.target()) + ", \"fov\": "
                + Overview.FOV + "}");
        set("render.samples=8");
        set("background=[0.003, 0.004, 0.008]");
        set("objects[0].material={\"type\": \"phong\", \"ambient\": 0.3, \"diffuse\": 0.8, \"specular\": 0.18,"
                + " \"shininess\": 30}");
        set("lights[0]={\"type\": \"directional\", \"direction\": " + text(overview.keyLight())
                + ", \"intensity\": 0.75}");
        set("lights[1]={\"type\": \"point\", \"position\": " + text(overview.eye()) + ", \"intensity\": 0.4}");
    }

    private static String text(Vec3 point) {
        return Stream.of(point.x(), point.y(), point.z())
                .map(Double::floatValue)
                .toList()
                .toString();
    }

    private Fields object() {
        return document.scene().get("objects").items("an object").get(0).fields();
    }

    private void set(String setting) {
        document = document.with(setting, file.toString());
    }
}
