package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.glintfarm.model.Companions;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Texture;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/** Reads a material's references to textures. Each image is decoded once, and only if a material uses it. */
final class Textures {
    private final GlTF json;
    private final Pointer root;
    private final Buffers buffers;
    private final Location file;
    private final Companions companions;
    private final Map<Integer, Optional<Texture.Source>> images = new HashMap<>();

    Textures(GlTF json, Pointer root, Buffers buffers, Location file, Companions companions) {
        this.json = json;
        this.root = root;
        this.buffers = buffers;
        this.file = file;
        this.companions = companions;
    }

    /** Empty if there is no reference, or its picture is missing. */
    Optional<Texture> read(@Nullable TextureInfo info, Encoding encoding, Pointer from) {
        if (info == null) {
            return Optional.empty();
        }
        int index = from.required(info.getIndex(), "index");
        var texture = from.pick(json.getTextures(), "textures", index);
        Pointer at = root.item("textures", index);
        var sampler = texture.getSampler() == null
                ? new de.javagl.jgltf.impl.v2.Sampler()
                : at.pick(json.getSamplers(), "samplers", texture.getSampler());
        Extensions.TextureTransform transform = Json.extension(
                        info, Extensions.TEXTURE_TRANSFORM, Extensions.TextureTransform.class, from)
                .orElseGet(Extensions.TextureTransform::new);
        int set = Objects.requireNonNullElse(transform.texCoord, Objects.requireNonNullElse(info.getTexCoord(), 0));
        if (set < 0) {
            throw from.error("texCoord must not be negative");
        }
        return Json.extension(texture, Extensions.WEBP, Extensions.Webp.class, at)
                .map(webp -> webp.source)
                .or(() -> Optional.ofNullable(texture.getSource()))
                .flatMap(source -> images.computeIfAbsent(source, unused -> image(source, at)))
                .map(source -> new Texture(
                        source,
                        encoding,
                        wrap(sampler.getWrapS()),
                        wrap(sampler.getWrapT()),
                        Objects.equals(sampler.getMagFilter(), GltfConstants.GL_NEAREST),
                        set,
                        placement(transform, from)));
    }

    private Optional<Texture.Source> image(int index, Pointer from) {
        var image = from.pick(json.getImages(), "images", index);
        Pointer at = root.item("images", index);
        String uri = image.getUri();
        if (uri == null) {
            ByteBuffer view = buffers.view(at.required(image.getBufferView(), "uri"), at);
            byte[] encoded = new byte[view.limit()];
            view.get(encoded);
            return Optional.of(companions.picture(encoded, at.toString()));
        }
        return Uris.isData(uri)
                ? Optional.of(companions.picture(Uris.data(uri, at), at.toString()))
                : companions.picture(file, Uris.path(uri));
    }

    private static Texture.Wrap wrap(@Nullable Integer mode) {
        return switch (Objects.requireNonNullElse(mode, GltfConstants.GL_REPEAT)) {
            case GltfConstants.GL_CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case GltfConstants.GL_MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }

    /** Scales, turns and shifts. The turn is counter-clockwise as seen, with v running down. */
    private static Texture.Placement placement(Extensions.TextureTransform transform, Pointer at) {
        double[] offset = at.numbers(transform.offset, "offset", 0, 0);
        double[] scale = at.numbers(transform.scale, "scale", 1, 1);
        double angle = at.number(transform.rotation, "rotation", 0);
        double sine = StrictMath.sin(angle);
        double cosine = StrictMath.cos(angle);
        return new Texture.Placement(
                cosine * scale[0], sine * scale[1], offset[0], 0 - sine * scale[0], cosine * scale[1], offset[1]);
    }
}
