package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageSpecTest {
    private static byte[] file(ImageSpec spec, byte[] rgb) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        spec.write(rgb, out);
        return out.toByteArray();
    }

    /** The data of each type of chunk, joined, with every CRC checked. */
    private static Map<String, ByteArrayOutputStream> chunks(byte[] png) {
        Map<String, ByteArrayOutputStream> chunks = new HashMap<>();
        ByteBuffer in = ByteBuffer.wrap(png).position(8);
        while (in.hasRemaining()) {
            byte[] chunk = new byte[in.getInt() + 4];
            in.get(chunk);
            CRC32 crc = new CRC32();
            crc.update(chunk);
            assertThat(in.getInt()).isEqualTo((int) crc.getValue());
            chunks.computeIfAbsent(new String(chunk, 0, 4, US_ASCII), type -> new ByteArrayOutputStream())
                    .write(chunk, 4, chunk.length - 4);
        }
        return chunks;
    }

    @Test
    void bandsCoverAnyCropOnTheBlockGrid() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            Region crop = new Region(
                    random.nextInt(99), random.nextInt(99), 1 + random.nextInt(20_000), 1 + random.nextInt(900));
            ImageSpec spec = new ImageSpec(i % 3 == 0 ? ImageFormat.JPEG : ImageFormat.PNG, crop, Encoding.SRGB, 0);
            int y = crop.y();
            for (int band = 0; band < spec.bandCount(); band++) {
                Region strip = spec.band(band);
                assertThat(strip).isEqualTo(new Region(crop.x(), y, crop.width(), Math.max(1, strip.height())));
                assertThat(band == 0 || y % 8 == 0).isTrue();
                assertThat(spec.bandAt(strip.bottom() - 1)).isEqualTo(band);
                y = strip.bottom();
            }
            assertThat(y).isEqualTo(crop.bottom());
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1,256", "7,5,256", "3000,70,256", "3000,70,1", "500,400,3"})
    void imageIoAndZlibReadAPngBack(int width, int height, int levels) throws IOException {
        byte[] rgb = new byte[width * height * 3];
        Random random = new Random(width);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) random.nextInt(levels);
        }
        byte[] png = file(new ImageSpec(ImageFormat.PNG, new Region(13, 7, width, height), Encoding.SRGB, 0), rgb);

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertThat((byte[]) image.getRaster().getDataElements(0, 0, width, height, null))
                .isEqualTo(rgb);
        // ImageIO stops before the Adler-32; zlib checks it.
        InputStream rows = new InflaterInputStream(
                new ByteArrayInputStream(chunks(png).get("IDAT").toByteArray()));
        assertThat(rows.readAllBytes()).hasSize(rgb.length + height);
    }

    @Test
    void onlySrgbIsTaggedAndDpiIsStored() throws IOException {
        Region pixel = new Region(0, 0, 1, 1);
        var tagged = chunks(file(new ImageSpec(ImageFormat.PNG, pixel, Encoding.SRGB, 254), new byte[3]));
        assertThat(tagged).containsKey("sRGB");
        assertThat(HexFormat.of().formatHex(tagged.get("pHYs").toByteArray())).isEqualTo("000027100000271001");
        assertThat(chunks(file(new ImageSpec(ImageFormat.PNG, pixel, Encoding.LINEAR, 0), new byte[3])))
                .containsOnlyKeys("IHDR", "IDAT", "IEND");

        byte[] jpeg = file(new ImageSpec(ImageFormat.JPEG, pixel, Encoding.SRGB, 300), new byte[3]);
        assertThat(HexFormat.of().formatHex(jpeg, 13, 18)).isEqualTo("01012c012c");
        assertThat(new String(jpeg, ISO_8859_1)).contains("ICC_PROFILE");
        assertThat(new String(
                        file(new ImageSpec(ImageFormat.JPEG, pixel, Encoding.LINEAR, 0), new byte[3]), ISO_8859_1))
                .doesNotContain("ICC_PROFILE");
    }

    @Test
    void aJpegKeepsColoursOnePixelWide() throws IOException {
        byte[] rgb = new byte[16 * 16 * 3];
        for (int pixel = 0; pixel < 256; pixel++) {
            rgb[3 * pixel + pixel % 2 * 2] = (byte) 200;
        }
        byte[] jpeg = file(new ImageSpec(ImageFormat.JPEG, new Region(0, 3, 16, 16), Encoding.SRGB, 0), rgb);
        Levels read = ImageIoReader.read(new ByteArrayInputStream(jpeg), 16);
        assertThat(new Comparison(read, new Pixels(16, 16, rgb)).largestError()).isLessThan(12);
    }

    @Test
    void aPosterFitsPngButNotJpeg() {
        Region poster = new Region(0, 0, 50_000, 50_000);
        new ImageSpec(ImageFormat.PNG, poster, Encoding.SRGB, 0).checkFits();
        assertThatThrownBy(new ImageSpec(ImageFormat.JPEG, poster, Encoding.SRGB, 0)::checkFits)
                .hasMessageContaining("50000x50000 is too large for JPEG");
        assertThatThrownBy(new ImageSpec(ImageFormat.JPEG, new Region(0, 0, 70_000, 1), Encoding.SRGB, 0)::checkFits)
                .hasMessageContaining("65500");
    }
}
