package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.glintfarm.model.Companions;
import org.glintfarm.model.Model;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Transform;
import org.glintfarm.storage.Location;

/** Reads a .gltf or .glb file. */
public final class Gltf {
    private Gltf() {}

    public static Model read(Location file, Companions companions) throws IOException {
        return read(file, companions, Optional.empty());
    }

    /** {@code clip} names the one animation to play. Without it, all play that don't compete with an earlier one. */
    public static Model read(Location file, Companions companions, Optional<String> clip) throws IOException {
        Pointer root = new Pointer(file.toString(), "");
        Container container = Container.read(file, root);
        GlTF json = Json.read(container.json(), root);
        Extensions.check(json, root, companions);
        Buffers buffers = new Buffers(json, root, container, file, companions);
        Accessors accessors = new Accessors(json, root, buffers);
        Clips clips = new Clips(json, root, accessors, clip, companions);
        Hierarchy hierarchy = new Hierarchy(json, root, clips);
        Pieces meshes = new Pieces(json, root, accessors, hierarchy, clips);
        Lamps lamps = new Lamps(json, root);

        List<Model.Piece> pieces = new ArrayList<>();
        List<Model.View> cameras = new ArrayList<>();
        List<Playing<Light>> lights = new ArrayList<>();
        for (int index : hierarchy.shown(json)) {
            Node node = json.getNodes().get(index);
            Pointer at = root.item("nodes", index);
            Playing<Transform> world = hierarchy.world(index, at);
            pieces.addAll(meshes.of(index));
            lamps.of(node, at, world).ifPresent(lights::add);
            if (node.getCamera() != null) {
                cameras.add(Cameras.read(json, root, index, world));
            }
        }
        if (meshes.skippedAny()) {
            companions.warn(root + ": its points and lines have no surface, and are left out");
        }
        List<Model.Finish> materials = materials(json, root, new Textures(json, root, buffers, file, companions));
        return new Model(pieces, materials, cameras, lights, clips.seconds());
    }

    private static List<Model.Finish> materials(GlTF json, Pointer root, Textures textures) {
        List<Model.Finish> finishes = new ArrayList<>();
        for (var material : Pointer.all(json.getMaterials())) {
            int index = finishes.size();
            finishes.add(new Model.Finish(
                    Objects.requireNonNullElse(material.getName(), Integer.toString(index)),
                    new MaterialReader(material, root.item("materials", index), textures).read()));
        }
        return finishes;
    }
}
