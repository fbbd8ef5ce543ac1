package org.glintfarm.image;

import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Tracing;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** The formats in which a picture can be written. */
public enum ImageFormat {
    PNG(new PngCodec()),
    JPEG(new JpegCodec()),
    PPM(new PpmCodec()),
    PFM(new PfmCodec()),
    EXR(new ExrCodec());

    @SuppressWarnings("ImmutableEnumChecker") // Codecs have no state.
    final Codec codec;

    ImageFormat(Codec codec) {
        this.codec = codec;
    }

    /** As much of what a scene asks for as the format can hold. */
    public PixelFormat pixelFormat(Picture picture, Tracing tracing) {
        return codec.pixelFormat(picture, tracing.passes());
    }

    /** Whether it stores light as floats, with no curve and no upper limit. */
    boolean isLinear() {
        return this == PFM || this == EXR;
    }

    /** By the file's extension. */
    public static ImageFormat of(Location file) {
        return switch (file.extension()) {
            case "png" -> PNG;
            case "jpg", "jpeg" -> JPEG;
            case "ppm" -> PPM;
            case "pfm" -> PFM;
            case "exr" -> EXR;
            default ->
                throw new BadInputException(file + ": a picture's name must end in .png, .jpg, .ppm, .pfm or .exr");
        };
    }
}
