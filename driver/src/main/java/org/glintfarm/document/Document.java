package org.glintfarm.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Text;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Location;

/** A scene as it was written, with any overrides. Only its syntax has been checked. Immutable. */
public final class Document {
    private static final int MAX_MEGABYTES = 128;
    private static final Pattern XML_START = Pattern.compile("\\uFEFF?\\s*<");

    private final Location location;
    private final Mapping root;

    private Document(Location location, Mapping root) {
        this.location = location;
        this.root = root;
    }

    /** A scene with nothing in it, whose file names are relative to {@code file}. */
    public static Document empty(Location file) {
        return new Document(file, new Mapping(Place.of(file), List.of()));
    }

    /** Any text as the VALUE of a PATH=VALUE. */
    public static String quoted(String text) {
        return JsonWriter.quoted(text);
    }

    /** Reads JSON or either form of XML, as the file's extension says. */
    public static Document read(Location file) {
        Place place = Place.of(file);
        try {
            requireFile(file, place::error);
            return new Document(
                    file,
                    switch (file.extension()) {
                        case "json", "jsonc", "xml" -> parse(file);

                        default ->
                            throw place.error(
                                    "a scene's name must end in .json or .xml, and a model's in .glb, .gltf, .obj, .ply or .stl; a table's in .csv or .parquet");
                    });
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static Mapping parse(Location file) throws IOException {
        if (file.length() > (long) MAX_MEGABYTES << 20) {
            throw Place.of(file)
                    .error("a scene may be at most " + MAX_MEGABYTES + " MB; put its geometry in PLY files");
        }
        try (InputStream in = new BufferedInputStream(file.open())) {
            return parse(in, file.extension().equals("xml"), file);
        }
    }

    /** Reads JSON or XML, whichever the text is, as if this file held it. */
    public static Document of(String text, Location file) {
        boolean xml = XML_START.matcher(text).lookingAt();
        // The text is decoded already, whatever its declaration says.
        String body = xml ? text.replaceFirst("(<\\?xml[^>]*?)\\sencoding\\s*=\\s*\\S[\\w.-]+\\S", "$1") : text;
        try {
            return new Document(file, parse(new ByteArrayInputStream(body.getBytes(UTF_8)), xml, file));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static Mapping parse(InputStream in, boolean xml, Location file) throws IOException {
        return xml
                ? XmlReader.read(in, file.toString())
                : new Value("a scene", JsonReader.read(in, file.toString()))
                        .fields()
                        .mapping();
    }

    /** Whether a table's name is that of a catalog's table, and not of a file. */
    public static boolean isCatalogName(String name) {
        return name.startsWith("catalog:");
    }

    /** Throws what {@code error} makes of the reason, unless this is a file. */
    public static void requireFile(Location file, Function<String, BadInputException> error) throws IOException {
        if (!file.exists()) {
            throw error.apply("no such file");
        }
        if (file.isFolder()) {
            throw error.apply("this is a folder, not a file");
        }
    }

    public static BadInputException unreadable(Location file, IOException cause) {
        return new BadInputException(file + ": cannot read: " + IoFailure.reason(cause), cause);
    }

    /** The file that this was read from, to which the file names in it are relative. */
    public Location location() {
        return location;
    }

    public Fields scene() {
        return new Fields("scene", root);
    }

    /** This document with one PATH=VALUE applied, as {@code --set} gives it. */
    public Document with(String assignment) {
        return Setting.of(assignment).applyTo(this);
    }

    /** With one PATH=VALUE applied; messages about the value name {@code origin} as its place. */
    public Document with(String assignment, String origin) {
        return new Document(location, new Assignment(assignment, Place.of(origin)).applyTo(root));
    }

    /** Writes JSON or XML, as the extension says. Relative file names are changed to lead to the same files. */
    public void write(Location target) throws IOException {
        Mapping moved = (Mapping) rebased(root, target.parent());
        String text =
                switch (target.extension()) {
                    case "json", "jsonc" -> JsonWriter.write(moved);
                    case "xml" -> XmlWriter.write(moved);
                    default -> throw Place.of(target).error("a scene's name must end in .json or .xml");
                };
        target.publish(out -> out.write(text.getBytes(UTF_8)));
    }

    private Node rebased(Node node, Location folder) {
        if (node instanceof Items list) {
            return new Items(
                    list.place(),
                    list.items().stream().map(item -> rebased(item, folder)).toList());
        }
        if (node instanceof Mapping mapping) {
            return new Mapping(
                    mapping.place(),
                    mapping.entries().stream()
                            .map(entry -> rebased(entry, folder))
                            .toList());
        }
        return node;
    }

    private Entry rebased(Entry entry, Location folder) {
        if (Vocabulary.holdsFile(entry.key()) && entry.value() instanceof Text name) {
            boolean absolute = name.value().matches("(?s)(/|[A-Za-z][\\w+.-]*:/).*") || isCatalogName(name.value());
            return absolute
                    ? entry
                    : entry.holding(new Text(
                            name.place(), location.sibling(name.value()).relativeTo(folder)));
        }
        return entry.holding(rebased(entry.value(), folder));
    }
}
