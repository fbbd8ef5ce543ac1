package org.glintfarm.image;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;

/** JPEG through ImageIO, with colour at full resolution, since renders have sharp coloured edges. */
final class JpegCodec implements Codec {
    private static final String METADATA_FORMAT = "javax_imageio_jpeg_image_1.0";
    private static final String PER_INCH = "1";
    private static final float QUALITY = 0.92f;

    @Override
    public int longestSide() {
        return 65_500;
    }

    @Override
    public boolean isBanded() {
        return false;
    }

    @Override
    public byte[] encode(ImageSpec spec, Region band, byte[] rgb, int offset) {
        BufferedImage image = new BufferedImage(band.width(), band.height(), BufferedImage.TYPE_3BYTE_BGR);
        int stride = band.width() * 3;
        for (int y = 0; y < band.height(); y++) {
            int from = offset + y * stride;
            image.getRaster().setDataElements(0, y, band.width(), 1, Arrays.copyOfRange(rgb, from, from + stride));
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(QUALITY);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
            describe(spec, metadata);
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, metadata), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    @Override
    public void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException {
        out.write(bands.get(0));
    }

    private static void describe(ImageSpec spec, IIOMetadata metadata) throws IOException {
        IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(METADATA_FORMAT);
        IIOMetadataNode luma = first(tree, "componentSpec");
        luma.setAttribute("HsamplingFactor", "1");
        luma.setAttribute("VsamplingFactor", "1");
        IIOMetadataNode jfif = first(tree, "app0JFIF");
        if (spec.dpi() > 0) {
            String density = Long.toString(Math.round(spec.dpi()));
            jfif.setAttribute("resUnits", PER_INCH);
            jfif.setAttribute("Xdensity", density);
            jfif.setAttribute("Ydensity", density);
        }
        if (spec.encoding() == Encoding.SRGB) {
            IIOMetadataNode profile = new IIOMetadataNode("app2ICC");
            profile.setUserObject(ICC_Profile.getInstance(ColorSpace.CS_sRGB));
            jfif.appendChild(profile);
        }
        metadata.setFromTree(METADATA_FORMAT, tree);
    }

    private static IIOMetadataNode first(IIOMetadataNode tree, String name) {
        return (IIOMetadataNode) tree.getElementsByTagName(name).item(0);
    }
}
