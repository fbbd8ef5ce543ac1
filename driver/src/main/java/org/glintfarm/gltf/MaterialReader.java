package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialOcclusionTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.jspecify.annotations.Nullable;

/** Reads one material. */
final class MaterialReader {
    /** Stands for an ior of 0, by which glTF means an infinite one. */
    private static final double HIGHEST_IOR = 1000;

    private final de.javagl.jgltf.impl.v2.Material json;
    private final MaterialPbrMetallicRoughness pbr;
    private final Pointer at;
    private final Pointer pbrAt;
    private final Textures textures;
    private final List<Slot.Use> uses = new ArrayList<>();

    MaterialReader(de.javagl.jgltf.impl.v2.Material json, Pointer at, Textures textures) {
        this.json = json;
        this.at = at;
        this.textures = textures;
        pbr = Objects.requireNonNullElseGet(json.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
        pbrAt = at.key("pbrMetallicRoughness");
    }

    Material read() {
        double[] base = pbrAt.numbers(pbr.getBaseColorFactor(), "baseColorFactor", 1, 1, 1, 1);
        Arrays.setAll(base, channel -> Math.max(0, Math.min(1, base[channel])));
        Rgb colour = new Rgb(base[0], base[1], base[2]);
        Optional<Texture> baseMap =
                textures.read(pbr.getBaseColorTexture(), Encoding.SRGB, pbrAt.key("baseColorTexture"));
        use(baseMap, Slot.COLOR, Slot.Channel.ALL, 1);
        Material plain =
                extension(Extensions.UNLIT, Object.class).isPresent() ? new Material.Unlit(colour) : lit(colour);
        Cover.Mode mode = alphaMode();
        if (mode != Cover.Mode.SOLID) {
            use(baseMap, Slot.OPACITY, Slot.Channel.ALPHA, 1);
        }
        boolean isVolume = plain instanceof Material.Pbr lit && !lit.thin();
        boolean doubleSided = Objects.requireNonNullElse(json.isDoubleSided(), false);
        Cover cover = new Cover(
                mode,
                mode == Cover.Mode.SOLID ? 1 : base[3],
                mode == Cover.Mode.MASK ? at.number(json.getAlphaCutoff(), "alphaCutoff", 0.5) : 0,
                !isVolume && !doubleSided);
        Material material = Material.Textured.of(plain, uses, cover);
        return doubleSided ? material.glowingBehind() : material;
    }

    private Material lit(Rgb colour) {
        Optional<Texture> metalMap = linear(pbr.getMetallicRoughnessTexture(), pbrAt.key("metallicRoughnessTexture"));
        use(metalMap, Slot.METALLIC, Slot.Channel.BLUE, 1);
        use(metalMap, Slot.ROUGHNESS, Slot.Channel.GREEN, 1);
        MaterialNormalTextureInfo normal = json.getNormalTexture();
        if (normal != null) {
            Pointer here = at.key("normalTexture");
            use(linear(normal, here), Slot.NORMAL, Slot.Channel.ALL, here.number(normal.getScale(), "scale", 1));
        }
        MaterialOcclusionTextureInfo occlusion = json.getOcclusionTexture();
        if (occlusion != null) {
            Pointer here = at.key("occlusionTexture");
            use(
                    linear(occlusion, here),
                    Slot.OCCLUSION,
                    Slot.Channel.RED,
                    here.fraction(occlusion.getStrength(), "strength", 1));
        }
        Extensions.Volume volume =
                extension(Extensions.VOLUME, Extensions.Volume.class).orElseGet(Extensions.Volume::new);
        boolean solid = volume.thicknessFactor > 0;
        return new Material.Pbr(
                colour,
                pbrAt.fraction(pbr.getMetallicFactor(), "metallicFactor", 1),
                pbrAt.fraction(pbr.getRoughnessFactor(), "roughnessFactor", 1),
                ior(),
                transmission(),
                !solid,
                solid ? absorption(volume) : Rgb.BLACK,
                emission());
    }

    private double ior() {
        Float given = extension(Extensions.IOR, Extensions.Ior.class)
                .map(it -> it.ior)
                .orElse(null);
        double ior = at.number(given, "ior", 1.5);
        return ior == 0 ? HIGHEST_IOR : Math.max(1, Math.min(HIGHEST_IOR, ior));
    }

    private double transmission() {
        Extensions.Transmission given = extension(Extensions.TRANSMISSION, Extensions.Transmission.class)
                .orElseGet(Extensions.Transmission::new);
        use(linear(given.transmissionTexture, at.key("transmissionTexture")), Slot.TRANSMISSION, Slot.Channel.RED, 1);
        return at.fraction(given.transmissionFactor, "transmissionFactor", 0);
    }

    private Rgb absorption(Extensions.Volume volume) {
        Rgb left = at.colour(volume.attenuationColor, "attenuationColor", 1, 1, 1);
        double distance = volume.attenuationDistance;
        return new Rgb(
                absorption(left.red(), distance),
                absorption(left.green(), distance),
                absorption(left.blue(), distance));
    }

    private static double absorption(double left, double distance) {
        if (left >= 1 || !(distance > 0)) {
            return 0;
        }
        return Math.min(Value.LARGEST, -StrictMath.log(Math.max(left, 1 / Value.LARGEST)) / distance);
    }

    private Rgb emission() {
        Float strength = extension(Extensions.EMISSIVE_STRENGTH, Extensions.EmissiveStrength.class)
                .map(it -> it.emissiveStrength)
                .orElse(null);
        Rgb emission = at.colour(json.getEmissiveFactor(), "emissiveFactor", 0, 0, 0)
                .times(Math.max(0, at.number(strength, "emissiveStrength", 1)));
        if (!emission.isBlack()) {
            use(
                    textures.read(json.getEmissiveTexture(), Encoding.SRGB, at.key("emissiveTexture")),
                    Slot.EMISSION,
                    Slot.Channel.ALL,
                    1);
        }
        return emission;
    }

    private Cover.Mode alphaMode() {
        return switch (Objects.requireNonNullElse(json.getAlphaMode(), "OPAQUE")) {
            case "OPAQUE" -> Cover.Mode.SOLID;
            case "MASK" -> Cover.Mode.MASK;
            case "BLEND" -> Cover.Mode.BLEND;
            default -> throw at.error("alphaMode must be OPAQUE, MASK or BLEND");
        };
    }

    private Optional<Texture> linear(@Nullable TextureInfo info, Pointer from) {
        return textures.read(info, Encoding.LINEAR, from);
    }

    private void use(Optional<Texture> texture, Slot slot, Slot.Channel channel, double strength) {
        texture.ifPresent(found -> uses.add(new Slot.Use(slot, found, channel, strength)));
    }

    private <T> Optional<T> extension(String name, Class<T> type) {
        return Json.extension(json, name, type, at);
    }
}
