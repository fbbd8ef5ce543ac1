package org.glintfarm.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;

/** A binary glTF file of one triangle, which holds its picture of random colours. */
final class TexturedGlb {
    private static final float[] POSITIONS_THEN_COORDINATES = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0};
    private static final String JSON = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0}}}],
             "textures": [{"source": 0}], "images": [{"bufferView": 1, "mimeType": "image/png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
               {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC2", "count": 3}],
             "bufferViews": [{"buffer": 0, "byteLength": 60}, {"buffer": 0, "byteOffset": 60, "byteLength": %d}],
             "buffers": [{"byteLength": %d}]}
            """;

    private TexturedGlb() {}

    static void write(Path file) throws IOException {
        byte[] png = picture();
        int binary = (Float.BYTES * POSITIONS_THEN_COORDINATES.length + png.length + 3) & -4;
        String padded = JSON.formatted(png.length, binary) + "   ";
        byte[] json = Arrays.copyOf(padded.getBytes(US_ASCII), padded.length() & -4);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + binary).order(ByteOrder.LITTLE_ENDIAN);
        glb.put("glTF".getBytes(US_ASCII)).putInt(2).putInt(glb.capacity());
        glb.putInt(json.length).put("JSON".getBytes(US_ASCII)).put(json);
        glb.putInt(binary).put("BIN\0".getBytes(US_ASCII));
        for (float value : POSITIONS_THEN_COORDINATES) {
            glb.putFloat(value);
        }
        Files.write(file, glb.put(png).array());
    }

    private static byte[] picture() throws IOException {
        BufferedImage picture = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 8, 8, new Random(1).ints(64).toArray(), 0, 8);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        return png.toByteArray();
    }
}
