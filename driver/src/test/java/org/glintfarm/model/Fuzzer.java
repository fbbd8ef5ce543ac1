package org.glintfarm.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.storage.BadInputException;

/** Damages small files at random and reads them. Anything but a model or a refusal ends it with an exception. */
final class Fuzzer {
    private static final String OBJ = """
            mtllib m.mtl
            v 0 0 0 1 0 0
            v 2 1 0
            v 4 0 0
            v 2 3 0
            vt 0.5 1
            vn 0 0 1
            o dart
            usemtl a
            s 1
            f 1/1 2/1 3/-1 4/1
            g rest
            usemtl b
            f -1//1 -2//1 -3//1
            """;
    private static final String MTL = """
            newmtl a
            Kd 0.5 0.5 0.5
            Ks 0.5
            Ns 100
            d 0.5
            illum 2
            map_Kd -s 2 2 1 -o 0.5 -clamp on m.hdr
            bump -bm 2 m.hdr
            newmtl b
            Kd 0 0 0
            Tf 1 0.5 1
            Ni 1.5
            Ke 1 2 3
            illum 7
            """;
    private static final String HDR = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n"
            + "\2\2\0\10\210a\210b\4cdef\204g\210\200" + "abc\200".repeat(8);
    private static final String VERTICES = "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n";
    private static final String CORNERS = "property list uchar int vertex_indices\n";
    private static final String RGB = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
    private static final String DART = "end_header\n0 0 0\n2 1 0\n4 0 0\n2 3 0\n";
    private static final String TEXT_PLY = "ply\nformat ascii 1.0\ncomment TextureFile m.hdr\n" + VERTICES;
    private static final String BINARY_PLY = "ply\nformat binary_little_endian 1.0\n" + VERTICES;
    private static final String POINTS = floats(0, 0, 0, 2, 1, 0, 4, 0, 0, 2, 3, 0);

    private static final List<Seed> SEEDS = List.of(
            new Seed("m.obj", OBJ, "m.obj"),
            new Seed("m.mtl", MTL, "m.obj"),
            new Seed("m.hdr", HDR, "m.obj"),
            ply(TEXT_PLY + "element face 1\n" + CORNERS + "property list uchar float texcoord\nproperty int texnumber\n"
                    + RGB + DART + "4 0 1 2 3 8 0 0 1 0 1 1 0 1 0 9 9 9\n"),
            ply(TEXT_PLY + "element tristrips 1\n" + CORNERS + DART + "8 0 1 3 2 -1 0 1 2\n"),
            ply(BINARY_PLY + "element face 2\n" + CORNERS + "end_header\n" + POINTS
                    + "\3\0\0\0\0\1\0\0\0\2\0\0\0".repeat(2)),
            ply(BINARY_PLY + RGB + "end_header\n" + POINTS + "abc".repeat(4)),
            new Seed(
                    "m.stl",
                    "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n",
                    "m.stl"),
            new Seed("m.stl", "%-80s\2\0\0\0".formatted("solid") + (POINTS + "\0\0").repeat(2), "m.stl"));

    private static final List<String> TOKENS = List.of(
            "0",
            "-1",
            "3",
            "255",
            "99999999",
            "2147483647",
            "-2147483648",
            "1e12",
            "1e39",
            "1e-45",
            "nan",
            "inf",
            "-",
            ".",
            "e",
            "/",
            "\\",
            "#",
            " ",
            "\n",
            "\0",
            "\377\377\377\177",
            "\377\376",
            "list",
            "double");

    /** {@code content} has a character for each byte. */
    private record Seed(String name, String content, String model) {
        void write(SceneFolder folder, String bytes) {
            folder.write(name, bytes.getBytes(ISO_8859_1));
        }
    }

    private Fuzzer() {}

    /** Takes a scratch folder and the number of mutants of each file, and prints how many were read and refused. */
    public static void main(String[] arguments) {
        SceneFolder folder = new SceneFolder(Path.of(arguments[0]));
        SEEDS.forEach(seed -> seed.write(folder, seed.content()));
        Random random = new Random(7);
        for (Seed seed : SEEDS) {
            int rounds = Integer.parseInt(arguments[1]);
            int refused = 0;
            for (int round = 0; round < rounds; round++) {
                seed.write(folder, mutant(seed.content(), random));
                try {
                    Loaded.from(folder.locate(seed.model()));
                } catch (BadInputException refusal) {
                    refused++;
                }
            }
            seed.write(folder, seed.content());
            Loaded.from(folder.locate(seed.model()));
            System.out.println(seed.name() + ": read " + (rounds - refused) + ", refused " + refused);
        }
    }

    private static String mutant(String content, Random random) {
        StringBuilder bytes = new StringBuilder(content);
        for (int changes = 1 + random.nextInt(3); changes > 0 && bytes.length() > 0; changes--) {
            int at = random.nextInt(bytes.length());
            int end = Math.min(bytes.length(), at + 1 + random.nextInt(40));
            switch (random.nextInt(8)) {
                case 0 -> bytes.setLength(at);
                case 1 -> bytes.delete(at, end);
                case 2 -> bytes.insert(random.nextInt(bytes.length()), bytes.substring(at, end));
                case 3, 4 -> bytes.setCharAt(at, (char) random.nextInt(256));
                default -> bytes.replace(at, at + random.nextInt(2), TOKENS.get(random.nextInt(TOKENS.size())));
            }
        }
        return bytes.toString();
    }

    private static Seed ply(String content) {
        return new Seed("m.ply", content, "m.ply");
    }

    private static String floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return new String(bytes.array(), ISO_8859_1);
    }
}
