package org.glintfarm.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;

/** Reads the pictures that MTL entries name, and puts each in its slot. */
final class MtlMaps {
    private final Companions companions;
    private final Map<Bitmap, Bitmap> normalMaps = new HashMap<>();

    MtlMaps(Companions companions) {
        this.companions = companions;
    }

    List<Slot.Use> of(MtlEntry entry) {
        return Stream.of(
                        use(entry, Slot.COLOR, "map_kd"),
                        use(entry, Slot.EMISSION, "map_ke"),
                        use(entry, Slot.ROUGHNESS, "map_pr", "map_ns"),
                        use(entry, Slot.METALLIC, "map_pm", "map_refl"),
                        use(entry, Slot.OPACITY, "map_d"),
                        use(entry, Slot.NORMAL, "norm", "map_bump", "bump"))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Slot.Use> use(MtlEntry entry, Slot slot, String... keys) {
        return entry.statement(keys)
                .map(MapStatement::new)
                .filter(map -> !map.file().isEmpty())
                .flatMap(map -> companions.picture(entry.file(), map.file()).map(picture -> use(slot, map, picture)));
    }

    private Slot.Use use(Slot slot, MapStatement map, Texture.Source picture) {
        if (slot == Slot.COLOR || slot == Slot.EMISSION) {
            return new Slot.Use(slot, map.texture(picture, Encoding.SRGB), Slot.Channel.ALL, 1);
        }
        if (slot == Slot.NORMAL) {
            Texture.Source normals =
                    picture instanceof Bitmap bitmap ? normalMaps.computeIfAbsent(bitmap, Relief::normalMap) : picture;
            return new Slot.Use(slot, map.texture(normals, Encoding.LINEAR), Slot.Channel.ALL, map.bumpStrength());
        }
        Slot.Channel usual = slot == Slot.OPACITY && picture.hasAlpha() ? Slot.Channel.ALPHA : Slot.Channel.ALL;
        return new Slot.Use(slot, map.texture(picture, Encoding.LINEAR), map.channel(usual), 1);
    }
}
