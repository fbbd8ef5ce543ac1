package org.glintfarm.model;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glintfarm.document.Place;
import org.jspecify.annotations.Nullable;

/**
 * What a PLY file says that it holds, checked against the file's length before anything is made that large.
 *
 * @param order null for a file of text
 * @param textures the pictures that its comments name
 */
record PlyHeader(@Nullable ByteOrder order, List<Table> tables, List<String> textures) {
    private static final int MAX_LINES = 10_000;

    /** {@code lengthType} is null unless the property is a list. */
    record Property(String name, PlyType type, @Nullable PlyType lengthType) {}

    /** What PLY calls an element: rows that have the same properties. */
    record Table(String name, int rows, List<Property> properties) {
        /** The column of the plain property of this name; -1 if there is none. */
        int columnOf(String wanted) {
            return find(property -> property.name().equals(wanted) && property.lengthType() == null);
        }

        /** The columns of the first of these sets of names, such as "x y z", that is complete; empty if none is. */
        int[] columnsOf(String... sets) {
            return Arrays.stream(sets)
                    .map(set -> Arrays.stream(set.split(" ", -1))
                            .mapToInt(this::columnOf)
                            .toArray())
                    .filter(columns -> Arrays.stream(columns).allMatch(column -> column >= 0))
                    .findFirst()
                    .orElse(new int[0]);
        }

        int[] colourColumns() {
            return columnsOf("r g b", "diffuse_red diffuse_green diffuse_blue", "red green blue");
        }

        /** The column of the list whose name starts so; -1 if there is none. */
        int listOf(String start) {
            return find(property -> property.name().startsWith(start) && property.lengthType() != null);
        }

        private int find(Predicate<Property> wanted) {
            return IntStream.range(0, properties.size())
                    .filter(column -> wanted.test(properties.get(column)))
                    .findFirst()
                    .orElse(-1);
        }

        boolean hasLists() {
            return properties.stream().anyMatch(property -> property.lengthType() != null);
        }

        /** The bytes of a binary row whose lists are all empty. */
        int leastBytes() {
            return properties.stream()
                    .mapToInt(property -> Objects.requireNonNullElse(property.lengthType(), property.type())
                            .bytes())
                    .sum();
        }
    }

    static PlyHeader read(ModelInput input) throws IOException {
        if (!input.nextWordOfAnyLine() || !input.wordIs("ply")) {
            throw input.fileError("not a PLY file: it must start with \"ply\"");
        }
        ByteOrder order = null;
        List<Table> tables = new ArrayList<>();
        List<String> textures = new ArrayList<>();
        for (int line = 0; line < MAX_LINES && input.nextLine() && input.nextWordOfAnyLine(); line++) {
            switch (input.word().toLowerCase(Locale.ROOT)) {
                case "format" -> order = order(input);
                case "element" -> tables.add(table(input));
                case "property" -> {
                    if (tables.isEmpty()) {
                        throw input.error("a property must follow an element");
                    }
                    tables.get(tables.size() - 1).properties().add(property(input));
                }
                case "comment" -> {
                    if (input.nextWord() && input.wordIs("texturefile")) {
                        textures.add(input.restOfLine());
                    }
                }
                case "end_header" -> {
                    input.nextLine();
                    return new PlyHeader(order, tables, textures).checked(input);
                }
                default -> {} // Comments, which some programs write without the keyword.
            }
        }
        throw input.fileError("the header has no end_header within " + MAX_LINES + " lines");
    }

    private PlyHeader checked(ModelInput input) {
        long least = 0;
        for (Table table : tables) {
            least += (long) table.rows()
                    * (order == null ? 2 * table.properties().size() : table.leastBytes());
        }
        if (least > input.length()) {
            throw input.cutShort();
        }
        return this;
    }

    private static @Nullable ByteOrder order(ModelInput input) throws IOException {
        String format = word(input);
        return switch (format) {
            case "ascii" -> null;
            case "binary_little_endian" -> ByteOrder.LITTLE_ENDIAN;
            case "binary_big_endian" -> ByteOrder.BIG_ENDIAN;
            default -> throw input.error("unknown format " + Place.quote(format));
        };
    }

    private static Table table(ModelInput input) throws IOException {
        String name = word(input);
        String count = word(input);
        if (!count.matches("\\d{1,18}")) {
            throw input.error("expected a number of rows, not " + Place.quote(count));
        }
        input.checkCount(Long.parseLong(count), "rows in an element");
        return new Table(name, Integer.parseInt(count), new ArrayList<>());
    }

    private static Property property(ModelInput input) throws IOException {
        String first = word(input);
        PlyType lengthType = first.equals("list") ? type(word(input), input) : null;
        PlyType type = type(lengthType == null ? first : word(input), input);
        return new Property(word(input), type, lengthType);
    }

    private static PlyType type(String word, ModelInput input) {
        return PlyType.named(word).orElseThrow(() -> input.error("unknown property type " + Place.quote(word)));
    }

    private static String word(ModelInput input) throws IOException {
        if (!input.nextWord()) {
            throw input.error("this line of the header is incomplete");
        }
        return input.word().toLowerCase(Locale.ROOT);
    }
}
