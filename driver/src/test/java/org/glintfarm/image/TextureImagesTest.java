package org.glintfarm.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.glintfarm.api.OpenImageIo;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Texture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureImagesTest {
    /** Pillow's picture: 64 x 48, of one colour but for a black top left quarter. */
    private static final String PILLOW = """
            import sys
            from PIL import Image
            file, mode, colour = sys.argv[1], sys.argv[2], int(sys.argv[3], 16)
            image = Image.new('RGBA', (64, 48), tuple(colour >> shift & 255 for shift in (16, 8, 0, 24)))
            image.paste((0, 0, 0, 255), (0, 0, 32, 24))
            if mode == 'I':
                image = image.convert('L').convert('I').point(lambda level: level * 257).convert('I;16')
            else:
                image = image.quantize() if mode == 'P' else image.convert(mode)
            image.save(file, quality=98, lossless='lossless' in file, progressive='progressive' in file)
            """;

    @TempDir
    Path folder;

    private byte[] written(String name, String mode, String argb) throws IOException {
        Path file = folder.resolve(name);
        OpenImageIo.run("/usr/bin/python3", "-c", PILLOW, file.toString(), mode, argb);
        return Files.readAllBytes(file);
    }

    private static Texture.Source read(byte[] bytes) throws IOException {
        return TextureImages.read(new ByteArrayInputStream(bytes), bytes.length);
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, RGBA, 80c86432, 0",
        "a.png, L, ff646464, 0",
        "a.png, LA, 80646464, 0",
        "a.png, P, 80c86432, 0",
        "a.png, I, ff646464, 0",
        "a.png, 1, ffffffff, 0",
        "a.jpg, RGB, ffc86432, 2",
        "progressive.jpg, L, ff646464, 1",
        "a.jpg, CMYK, ffc86432, 2",
        "a.webp, RGBA, 80c86432, 3",
        "a.webp, RGB, ffc86432, 3",
        "lossless.webp, RGBA, 80c86432, 0",
        "a.tga, RGBA, 80c86432, 0",
        "a.bmp, RGB, ffc86432, 0",
        "a.gif, P, ffc86432, 0",
        "a.tif, RGB, ffc86432, 0"
    })
    void givesTheValuesThatWereStored(String name, String mode, String argb, int error) throws IOException {
        Bitmap bitmap = (Bitmap) read(written(name, mode, argb));
        assertThat(bitmap.width()).isEqualTo(64);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            assertThat(bitmap.argb()[0] >> shift & 0xff).isCloseTo(0xff000000 >> shift & 0xff, within(error));
            assertThat(bitmap.argb()[64 * 48 - 1] >> shift & 0xff)
                    .isCloseTo(Integer.parseUnsignedInt(argb, 16) >> shift & 0xff, within(error));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.hdr", "a.exr"})
    void lightKeepsItsRange(String name) throws IOException {
        Path file = folder.resolve(name);
        OpenImageIo.run("oiiotool", "--pattern", "constant:color=8,2,0.5", "1x1", "3", "-o", file.toString());
        assertThat(((Image) read(Files.readAllBytes(file))).rgb()).containsExactly(8, 2, 0.5f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.jpg", "a.webp", "lossless.webp", "a.tga"})
    void refusesAFileThatIsCutShort(String name) throws IOException {
        byte[] whole = written(name, "RGB", "ffc86432");
        assertThatIOException()
                .isThrownBy(() -> read(Arrays.copyOf(whole, whole.length - Math.min(30, whole.length / 4))))
                .withMessageContaining("cut short");
    }

    @Test
    void refusesASizeThatTheFileCannotHoldOrThatIsPastTheLimit() throws IOException {
        byte[] png = written("a.png", "RGB", "ffc86432");
        ByteBuffer.wrap(png).putInt(16, 16_000).putInt(20, 16_000);
        assertThatIOException().isThrownBy(() -> read(png)).withMessageContaining("can't hold the 16000 x 16000");
        ByteBuffer.wrap(png).putInt(16, 20_000);
        assertThatIOException()
                .isThrownBy(() -> read(Arrays.copyOf(png, 1 << 20)))
                .withMessageContaining("at most 268435456");
    }
}
