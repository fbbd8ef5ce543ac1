package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_PIXELTYPE_FLOAT;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_PIXELTYPE_UINT;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_SUCCESS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Region;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRBox2i;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;

/** Reads the colours of an OpenEXR file's data window, at its finest level, with TinyEXR. */
final class ExrReader {
    private static final String CONVERT = "; convert it with: oiiotool IN.exr --ch R,G,B --compression zip -o OUT.exr";

    private static final int LONGEST_HEADER = 1 << 20;
    private static final Pattern COMPRESSION = Pattern.compile("(?s)compression\0compression\0\1\0\0\0(.)");
    private static final List<String> LACKING_COMPRESSIONS = List.of("DWAA", "DWAB", "HTJ2K256", "HTJ2K32");

    /** Deflate shrinks bytes 1032 times at best, and a value has at least two. */
    private static final int MOST_VALUES_PER_BYTE = 516;

    private final ByteBuffer file;
    private final EXRHeader header = EXRHeader.create();
    private final EXRImage image = EXRImage.create();

    private ExrReader(ByteBuffer file) {
        this.file = file;
    }

    static Image read(InputStream in, long length, long mostPixels) throws IOException {
        if (length >= Integer.MAX_VALUE) {
            throw new IOException("an OpenEXR file may be at most 2 GB");
        }
        ExrReader reader = new ExrReader(MemoryUtil.memAlloc((int) length + 1));
        try {
            reader.fill(Channels.newChannel(in));
            reader.readHeader(mostPixels);
            return reader.readPixels();
        } finally {
            TinyEXR.FreeEXRImage(reader.image);
            TinyEXR.FreeEXRHeader(reader.header);
            MemoryUtil.memFree(reader.file);
        }
    }

    private void fill(ReadableByteChannel source) throws IOException {
        int count;
        do {
            count = source.read(file);
        } while (count > 0);
        file.flip();
    }

    private void readHeader(long mostPixels) throws IOException {
        EXRVersion version = EXRVersion.create();
        if (TinyEXR.ParseEXRVersionFromMemory(version, file) != TINYEXR_SUCCESS) {
            throw new IOException("not an OpenEXR picture");
        }
        if (version.multipart() || version.non_image()) {
            throw new IOException("it has several parts or deep pixels" + CONVERT);
        }
        checkCompression();
        check(message -> TinyEXR.ParseEXRHeaderFromMemory(header, version, file, message));
        if (header.channels().stream().anyMatch(channel -> channel.x_sampling() != 1 || channel.y_sampling() != 1)) {
            throw new IOException("it has subsampled channels" + CONVERT);
        }
        EXRBox2i window = header.data_window();
        long width = 1L + window.max_x() - window.min_x();
        long height = 1L + window.max_y() - window.min_y();
        long room = (long) file.limit() * MOST_VALUES_PER_BYTE / header.num_channels();
        Texels.checkSize(width, height, room, mostPixels);
        if (header.tiled()) {
            Texels.checkSize(
                    Math.max(width, header.tile_size_x()), Math.max(height, header.tile_size_y()), room, mostPixels);
        }
    }

    /** TinyEXR would only call these unknown. */
    private void checkCompression() throws IOException {
        Matcher found = COMPRESSION.matcher(ISO_8859_1.decode(file.slice(0, Math.min(file.limit(), LONGEST_HEADER))));
        int lacking = found.find() ? found.group(1).charAt(0) - TinyEXR.TINYEXR_COMPRESSIONTYPE_DWAA : -1;
        if (lacking >= 0) {
            String name = lacking < LACKING_COMPRESSIONS.size() ? LACKING_COMPRESSIONS.get(lacking) : "its";
            throw new IOException(name + " compression is not supported" + CONVERT);
        }
    }

    private Image readPixels() throws IOException {
        int[] colours = colourChannels();
        for (int channel : colours) {
            if (header.pixel_types().get(channel) == TINYEXR_PIXELTYPE_UINT) {
                throw new IOException("its channels hold whole numbers, not light");
            }
            header.requested_pixel_types().put(channel, TINYEXR_PIXELTYPE_FLOAT);
        }
        check(message -> TinyEXR.LoadEXRImageFromMemory(image, header, file, message));
        Texels texels = new Texels(image.width(), image.height());
        if (header.tiled()) {
            for (EXRTile tile : requireNonNull(image.tiles())) {
                long x = (long) tile.offset_x() * header.tile_size_x();
                long y = (long) tile.offset_y() * header.tile_size_y();
                if (x < 0 || y < 0 || x + tile.width() > image.width() || y + tile.height() > image.height()) {
                    throw new IOException("the file is damaged: a tile lies outside the picture");
                }
                Region place = new Region((int) x, (int) y, tile.width(), tile.height());
                copy(tile.images(header.num_channels()), colours, header.tile_size_x(), place, texels);
            }
        } else {
            Region whole = new Region(0, 0, image.width(), image.height());
            copy(requireNonNull(image.images()), colours, image.width(), whole, texels);
        }
        return texels.image();
    }

    /** R, G and B, or else those of the first layer that has them, or else a grey picture's one channel. */
    private int[] colourChannels() throws IOException {
        List<String> names = header.channels().stream()
                .map(EXRChannelInfo::nameString)
                .map(name -> name.toUpperCase(Locale.ROOT))
                .toList();
        Stream<String> layers =
                Stream.concat(Stream.of(""), names.stream().map(name -> name.substring(0, name.lastIndexOf('.') + 1)));
        int grey = names.size() == 1 ? 0 : names.indexOf("Y");
        return Stream.concat(
                        layers.map(layer -> Stream.of("R", "G", "B")
                                .mapToInt(colour -> names.indexOf(layer + colour))
                                .toArray()),
                        Stream.of(new int[] {grey, grey, grey}))
                .filter(channels -> Arrays.stream(channels).allMatch(channel -> channel >= 0))
                .findFirst()
                .orElseThrow(() -> new IOException("it has neither R, G and B channels nor Y"));
    }

    private static void copy(PointerBuffer planes, int[] colours, int stride, Region place, Texels texels) {
        for (int colour = 0; colour < 3; colour++) {
            FloatBuffer plane = planes.getFloatBuffer(colours[colour], stride * place.height());
            for (int y = 0; y < place.height(); y++) {
                for (int x = 0; x < place.width(); x++) {
                    texels.set(place.x() + x, place.y() + y, colour, plane.get(y * stride + x));
                }
            }
        }
    }

    /** The library's own message speaks of its insides, and is dropped. */
    private static void check(ToIntFunction<PointerBuffer> call) throws IOException {
        PointerBuffer message = PointerBuffer.allocateDirect(1);
        if (call.applyAsInt(message) != TINYEXR_SUCCESS) {
            TinyEXR.nFreeEXRErrorMessage(message.get(0));
            throw new IOException("the file is cut short or damaged");
        }
    }
}
