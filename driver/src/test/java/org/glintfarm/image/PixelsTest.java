package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.apache.hadoop.conf.Configuration;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PixelsTest {
    @TempDir
    Path temp;

    private Location file(String name) {
        return new Storage(Configuration::new).locate(temp.resolve(name).toString());
    }

    @Test
    void readsAPpmWithComments() throws IOException {
        Files.writeString(temp.resolve("a.PPM"), "P6\n# made by hand\n2 1\n255\n\n#cdef");
        assertThat(Pixels.read(file("a.PPM")).rgb()).isEqualTo("\n#cdef".getBytes(US_ASCII));
    }

    @ParameterizedTest
    @CsvSource({
        BufferedImage.TYPE_BYTE_GRAY + ",100,100",
        BufferedImage.TYPE_USHORT_GRAY + ",25700,100",
        BufferedImage.TYPE_BYTE_BINARY + ",1,255"
    })
    void greyKeepsItsStoredLevel(int type, int sample, int level) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.getRaster().setSample(0, 0, 0, sample);
        ImageIO.write(image, "png", temp.resolve("grey.png").toFile());
        assertThat(Pixels.read(file("grey.png")).rgb()).containsExactly(level, level, level);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.jpg", "a.ppm"})
    void aFileThatIsCutShortIsRefused(String name) throws IOException {
        byte[] rgb = new byte[64 * 64 * 3];
        new Random(1).nextBytes(rgb);
        new Pixels(64, 64, rgb).write(file(name));
        byte[] whole = Files.readAllBytes(temp.resolve(name));
        for (int length : new int[] {0, 1, 20, whole.length / 2}) {
            Files.write(temp.resolve(name), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Pixels.read(file(name)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(name + ": cannot read");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.ppm"})
    void aPreviewKeepsEveryOtherPixel(String name) throws IOException {
        new Pixels(3, 3, "aaabbbcccdddeeefffggghhhiii".getBytes(US_ASCII)).write(file(name));
        Pixels preview = Pixels.onBlack(Levels.read(file(name), 2));
        assertThat(preview.size()).isEqualTo("2x2");
        assertThat(preview.rgb()).isEqualTo("aaacccgggiii".getBytes(US_ASCII));
    }

    @Test
    void readsAGreyBigEndianPfmFromTheBottomUp() throws IOException {
        Files.write(
                temp.resolve("a.pfm"),
                ByteBuffer.allocate(19)
                        .put("Pf\n1 2\n1.0\n".getBytes(US_ASCII))
                        .putFloat(0.01f)
                        .putFloat(7)
                        .array());
        assertThat(Pixels.read(file("a.pfm")).rgb()).containsExactly(-1, -1, -1, 25, 25, 25);
        Files.writeString(temp.resolve("a.pfm"), "PF\n99999 99999\n-1.0\n");
        assertThatThrownBy(() -> Pixels.read(file("a.pfm"))).hasMessageContaining("cut short");
    }

    @Test
    void comparesKnownPictures() {
        Comparison comparison = new Comparison(
                new Pixels(2, 1, new byte[] {1, 2, 3, 0, 0, 0}), new Pixels(2, 1, new byte[] {1, 2, 3, 0, -1, 0}));
        assertThat(comparison.psnr()).isCloseTo(10 * Math.log10(6), within(1e-9));
        assertThat(comparison.largestError()).isEqualTo(255);
        assertThat(comparison.differingPixels()).isEqualTo(1);
        assertThat(comparison.difference().rgb()).containsExactly(0, 0, 0, 0, -1, 0);
    }
}
