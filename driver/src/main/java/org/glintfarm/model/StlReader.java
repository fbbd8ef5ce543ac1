package org.glintfarm.model;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Pattern;
import org.glintfarm.scene.Mesh;
import org.glintfarm.storage.Location;

/** Reads STL, text or binary. A facet's front follows from the order of its corners, since its normal is often wrong. */
public final class StlReader {
    private static final int TITLE_BYTES = 80;
    private static final int HEADER_BYTES = TITLE_BYTES + Integer.BYTES;

    /** A normal and three corners, and two bytes whose meaning no standard fixes. */
    private static final int FACET_BYTES = 50;

    private static final int VECTOR_BYTES = 3 * Float.BYTES;

    /** Binary files may start with "solid" too, but their count of facets has a control character in it. */
    private static final Pattern TEXT = Pattern.compile("(?i)\\s*+solid[^\\x00-\\x08]*+");

    private final ModelInput input;
    private final Welder vertices = new Welder();

    private StlReader(ModelInput input) {
        this.input = input;
    }

    public static Model read(Location file, Companions companions) throws IOException {
        return Model.of(file, ModelInput.read(file, StlReader::mesh));
    }

    public static Mesh mesh(ModelInput input) throws IOException {
        StlReader reader = new StlReader(input);
        Faces faces = TEXT.matcher(input.peek(HEADER_BYTES)).matches() ? reader.text() : reader.binary();
        float[] positions = reader.vertices.values(3);
        return new Mesh(positions, faces.finish(positions), new float[0], new float[0]);
    }

    private Faces text() throws IOException {
        Faces faces = new Faces(input, 0);
        Ints corners = new Ints(3);
        boolean inFacet = false;
        while (input.nextWordOfAnyLine()) {
            if (input.wordIs("vertex")) {
                corners.add(vertices.numberOf(
                        (float) input.coordinate(), (float) input.coordinate(), (float) input.coordinate()));
            } else if (input.wordIs("facet")) {
                inFacet = true;
            } else if (input.wordIs("endfacet")) {
                if (corners.size() < 3) {
                    throw input.error("a facet needs three vertices");
                }
                faces.add(corners);
                corners.clear();
                inFacet = false;
            } else if (input.wordIs("solid") || input.wordIs("endsolid")) {
                input.nextLine();
            }
        }
        if (inFacet || corners.size() > 0) {
            throw input.error("the file ends in the middle of a facet");
        }
        return faces;
    }

    private Faces binary() throws IOException {
        ByteBuffer buffer = input.binary(ByteOrder.LITTLE_ENDIAN);
        if (input.length() < HEADER_BYTES) {
            throw input.error("not an STL file: it is too short, and doesn't start with \"solid\"");
        }
        input.take(TITLE_BYTES - input.position());
        long facets = Integer.toUnsignedLong(buffer.getInt(input.take(Integer.BYTES)));
        long room = (input.length() - HEADER_BYTES) / FACET_BYTES;
        if (facets > room) {
            throw input.error("cut short, or not an STL file: byte " + TITLE_BYTES + " announces " + facets
                    + " facets, and there is room for " + room);
        }
        // A program that writes to a pipe can't go back to fill in the count.
        facets = facets == 0 ? room : facets;
        input.checkCount(facets, "triangles");
        Faces faces = new Faces(input, (int) facets);
        for (int facet = 0; facet < facets; facet++) {
            addFacet(buffer, input.take(FACET_BYTES), faces.triangles());
        }
        return faces;
    }

    private void addFacet(ByteBuffer buffer, int start, Ints triangles) {
        for (int corner = 1; corner <= 3; corner++) {
            int at = start + corner * VECTOR_BYTES;
            float x = buffer.getFloat(at);
            float y = buffer.getFloat(at + Float.BYTES);
            float z = buffer.getFloat(at + 2 * Float.BYTES);
            input.checkPoint(x, y, z, "facet", triangles.size() / 3);
            triangles.add(vertices.numberOf(x, y, z));
        }
    }
}
