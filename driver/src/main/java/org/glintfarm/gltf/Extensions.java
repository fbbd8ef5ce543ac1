package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.glintfarm.document.Place;
import org.glintfarm.model.Companions;
import org.jspecify.annotations.Nullable;

/** The extensions that we read, each with the defaults of its specification. Jackson fills the fields. */
final class Extensions {
    static final String LIGHTS = "KHR_lights_punctual";
    static final String TRANSMISSION = "KHR_materials_transmission";
    static final String VOLUME = "KHR_materials_volume";
    static final String IOR = "KHR_materials_ior";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String UNLIT = "KHR_materials_unlit";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String WEBP = "EXT_texture_webp";

    private static final Set<String> KNOWN = Set.of(
            LIGHTS,
            TRANSMISSION,
            VOLUME,
            IOR,
            EMISSIVE_STRENGTH,
            UNLIT,
            TEXTURE_TRANSFORM,
            WEBP,
            "KHR_mesh_quantization");

    /** Only tints reflections, so a file that requires it, as one of Khronos's samples does, still gets a picture. */
    private static final String IRIDESCENCE = "KHR_materials_iridescence";

    private Extensions() {}

    /** Refuses a file that can't be read without an extension that we lack, and warns of one that can. */
    static void check(GlTF json, Pointer root, Companions companions) {
        for (String name : Pointer.all(json.getExtensionsRequired())) {
            if (!KNOWN.contains(name) && !name.equals(IRIDESCENCE)) {
                throw root.error(
                        "needs the extension " + Place.quote(name) + ", which is not supported; " + remedy(name));
            }
        }
        for (String name : new LinkedHashSet<>(Pointer.all(json.getExtensionsUsed()))) {
            if (!KNOWN.contains(name)) {
                companions.warn(root + ": the extension " + Place.quote(name) + " is not supported, and is ignored");
            }
        }
    }

    private static String remedy(String name) {
        return switch (name) {
            case "KHR_draco_mesh_compression" ->
                "export it without Draco compression (in Blender, untick Compression in the glTF export options)";
            case "EXT_meshopt_compression", "KHR_meshopt_compression" ->
                "export it without meshopt compression (with gltfpack, leave out -c and -cc)";
            case "KHR_texture_basisu", "EXT_texture_avif" -> "export it with PNG, JPEG or WebP textures";
            case "KHR_materials_pbrSpecularGlossiness" -> "export it with metallic-roughness materials";
            default -> "export it with that extension turned off";
        };
    }

    static final class Transmission {
        float transmissionFactor;

        @Nullable
        TextureInfo transmissionTexture;
    }

    static final class Volume {
        float thicknessFactor;
        float attenuationDistance = Float.POSITIVE_INFINITY;
        float @Nullable [] attenuationColor;
    }

    static final class Ior {
        @Nullable
        Float ior;
    }

    static final class EmissiveStrength {
        @Nullable
        Float emissiveStrength;
    }

    static final class TextureTransform {
        float @Nullable [] offset;
        float rotation;
        float @Nullable [] scale;

        @Nullable
        Integer texCoord;
    }

    static final class Webp {
        @Nullable
        Integer source;
    }

    /** The file's list of lights, or a node's choice from it. */
    static final class Lights {
        List<Lamp> lights = List.of();

        @Nullable
        Integer light;
    }

    static final class Lamp {
        String type = "";
        float @Nullable [] color;
        float intensity = 1;
        Cone spot = new Cone();
    }

    static final class Cone {
        float innerConeAngle;
        float outerConeAngle = (float) (Math.PI / 4);
    }
}
