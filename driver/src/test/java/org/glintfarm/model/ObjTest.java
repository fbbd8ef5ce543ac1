package org.glintfarm.model;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjTest {
    private static final String ROOF = "v 0 0 0\nv 0 1 0\nv 1 0 -1\nv -1 0 -1\n";

    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Loaded obj(String text) {
        return Loaded.from(folder.write("m.obj", text));
    }

    /** ~ ends a line. */
    private Material material(String statements) {
        folder.write("my lib.mtl", "newmtl Material #1\n" + statements.replace('~', '\n'));
        Loaded loaded = obj("mtllib my lib.mtl\n" + ROOF + "usemtl Material #1 # a comment\nf 1 2 3");
        assertThat(loaded.warnings()).isEmpty();
        return loaded.material(0);
    }

    private void picture(String name, int width, int... argb) throws IOException {
        BufferedImage image = new BufferedImage(width, argb.length / width, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, image.getHeight(), argb, 0, width);
        ImageIO.write(image, "png", folder.path().resolve(name).toFile());
    }

    @Test
    void piecesGatherTheFacesOfANameAndAMaterial() {
        folder.write("m.mtl", "newmtl red\nKd 1 0 0");
        Loaded loaded = obj(ROOF + "f 1 2 3\no a house\nusemtl red\nf 1 2 4\ng door\nf 2 3 4\nusemtl gone\nf 1 3 4\n"
                + "o a house\nusemtl red\nf 4 2 1");
        assertThat(loaded.model().pieces())
                .extracting(
                        Model.Piece::name,
                        Model.Piece::material,
                        piece -> piece.shape().at(0).primitiveCount())
                .containsExactly(tuple("", -1, 1), tuple("a house", 0, 2), tuple("door", 0, 1), tuple("door", 1, 1));
        assertThat(loaded.mesh(1).positions()).containsExactly(0, 0, 0, 0, 1, 0, -1, 0, -1);
        assertThat(loaded.mesh(1).triangles()).containsExactly(0, 1, 2, 2, 1, 0);
        assertThat(loaded.material(1)).isEqualTo(new Material.Matte(new Rgb(1, 0, 0), Rgb.BLACK));
        assertThat(loaded.warnings()).singleElement().asString().contains("\"gone\"");
    }

    @Test
    void aTexturesSeamIsNoCrease() {
        String faces = "vt 0 0\nvt 0.25 1\nf 1/1 3/1 2/2\nf 1/-1 2/1 4/1";
        Mesh grouped = obj(ROOF + "s 1\n" + faces).mesh(0);
        assertThat(grouped.mapping().coordinates().get(0)).containsExactly(0, 1, 0, 1, 0.25f, 0, 0.25f, 0, 0, 1, 0, 1);
        assertThat(grouped.normals()).usingComparatorWithPrecision(1e-6f).startsWith(0, 0, 1);
        assertThat(Normals.shaded(obj(ROOF + faces).mesh(0), true)).isEqualTo(grouped);
    }

    @Test
    void utf16ReadsAsUtf8Does() {
        String text = ROOF + "f 1 2 3";
        assertThat(Loaded.from(folder.write("wide.obj", text.getBytes(UTF_16))).mesh(0))
                .isEqualTo(obj(text).mesh(0));
    }

    /** The values are those of the Principled BSDF that Blender 3.4 imports. Its F0 is 8% of its "specular". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ks .25 .25 .25~Ns 250~Ni 1.45~illum 2 | 0   | 0.25 | 0.5
            Ks .5 .5 .5~illum 2                   | 0   | 0.5  | 0
            NS 10 # shiny~illum 2                 | 0   | 1    | 0.9
            Ks .5~Ns 100~illum 1                  | 0   | 0.5  | 0.684
            Ka .7 .7 .7~Ns 100~illum 3            | 0.7 | 0    | 0.684
            Ks .5~Ns 100~Pr .2~Pm .4              | 0.4 | 0.5  | 0.2""")
    void classicMaterialsLookAsInBlender(String statements, double metallic, double specular, double roughness) {
        Material.Pbr pbr = (Material.Pbr) material(statements);
        double amplitude = (pbr.ior() - 1) / (pbr.ior() + 1);
        assertThat(new double[] {pbr.metallic(), amplitude * amplitude / 0.08, pbr.roughness(), pbr.transmission()})
                .containsExactly(new double[] {metallic, specular, roughness, 0}, within(1e-3));
    }

    @Test
    void mirrorsGlassAndLampsAreWhatTheyWereMeantToBe() {
        assertThat(material("Kd .01~Ks .9~Ns 1000~illum 5"))
                .isEqualTo(new Material.Pbr(Rgb.grey(0.9), 1, 0, 1.5, 0, false, Rgb.BLACK, Rgb.BLACK));
        assertThat(material("Kd 0~Tf .1 .1 .05~Ns 200~Ni 1.33~illum 7"))
                .isEqualTo(new Material.Pbr(new Rgb(1, 1, 0.5), 0, 0, 1.33, 1, false, Rgb.BLACK, Rgb.BLACK));
        assertThat(material("Ke 17 12 4~Tf 1 1 1").emission()).isEqualTo(new Rgb(17, 12, 4));
        assertThat(material("Ke 17 12 4").glowsBehind()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"d 0.25, 0.25", "Tr 0.25, 0.75", "d 0.75~Tr 0.5, 0.75", "Tr 1, 1", "d 1, 1"})
    void opacityComesFromDOrTr(String statements, double opacity) {
        assertThat(material(statements).cover())
                .isEqualTo(opacity == 1 ? Cover.SOLID : new Cover(Cover.Mode.BLEND, opacity, 0, false));
    }

    @Test
    void mapsTakeTheirOptions() throws IOException {
        picture("2 leaves.png", 1, 0x80102030);
        Material material = material(
                "Kd 0 0 0~map_Kd -s 2 4 -blendu on -o 0.5 0.25 0 .\\2 Leaves.PNG -clamp on~map_d 2 leaves.png");
        Bitmap leaves = new Bitmap(1, 1, new int[] {0x80102030});
        // The file's v of 0 is our 1, and goes to the file's 0.25, which is our 0.75.
        Texture.Placement placement = new Texture.Placement(2, 0, 0.5, 0, 4, 0.75 - 4);
        Texture colour =
                new Texture(leaves, Encoding.SRGB, Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, false, 0, placement);
        assertThat(material.textures())
                .containsExactly(
                        new Slot.Use(Slot.COLOR, colour, Slot.Channel.ALL, 1),
                        new Slot.Use(Slot.OPACITY, Texture.of(leaves, Encoding.LINEAR), Slot.Channel.ALPHA, 1));
        assertThat(material.albedo()).isEqualTo(Rgb.WHITE);
        assertThat(material.cover().mode()).isEqualTo(Cover.Mode.BLEND);
    }

    @Test
    void aBumpMapHoldsNormalsOrHeights() throws IOException {
        picture("normals.png", 1, 0xff9080f0);
        Slot.Use normals = material("map_Bump -bm 0.5 normals.png").textures().get(0);
        assertThat(normals.texture().source()).isEqualTo(new Bitmap(1, 1, new int[] {0xff9080f0}));
        assertThat(normals.strength()).isEqualTo(0.5);

        int[] heights = new int[400 * 3];
        heights[400 + 11] = heights[10] = 0xffffffff;
        picture("heights.png", 400, heights);
        Bitmap tilted = (Bitmap)
                material("bump heights.png").textures().get(0).texture().source();
        // White is two texels high. With that to its right and above it, a texel leans left and down: (-1, -1, 1).
        assertThat(tilted.argb()[400 + 10]).isEqualTo(0xff3636c9);
    }

    @Test
    void badInputIsRefusedWithItsPlace() {
        assertThat(folder.refusal(() -> material("Ns 1~Kd 0,5 0,5 0,5")))
                .isEqualTo("my lib.mtl:3: expected a number, not \"0,5\"");
        assertThat(folder.refusal(() -> material("Kd\u00A01 0 0")))
                .startsWith("my lib.mtl:2: this line has a no-break");
        assertThat(folder.refusal(() -> obj(""))).isEqualTo("m.obj: the model has no faces or points");
        assertThat(folder.refusal(() -> obj(ROOF + "vt 0 0\nf 1/1 2/2 3/1")))
                .isEqualTo("m.obj:6: a face names texture vertex 2, but the file has 1");
    }
}
