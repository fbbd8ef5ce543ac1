package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.CameraOrthographic;
import de.javagl.jgltf.impl.v2.CameraPerspective;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.util.List;
import java.util.Objects;
import org.glintfarm.model.Model;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** Reads a node's camera, which looks down the node's -z with its y up. */
final class Cameras {
    private Cameras() {}

    static Model.View read(GlTF json, Pointer root, int node, Playing<Transform> world) {
        Node holder = json.getNodes().get(node);
        int index = holder.getCamera();
        var camera = root.item("nodes", node).pick(json.getCameras(), "cameras", index);
        Pointer at = root.item("cameras", index);
        // Older Blenders hang the camera from an extra node, named after the object.
        String name = Objects.requireNonNullElse(
                        holder.getName(), Objects.requireNonNullElse(camera.getName(), Integer.toString(index)))
                .replaceFirst("_Orientation$", "");
        if (Objects.equals(camera.getType(), "orthographic")) {
            CameraOrthographic box = at.required(camera.getOrthographic(), "orthographic");
            double right = size(box.getXmag(), "xmag", at);
            double top = size(box.getYmag(), "ymag", at);
            return view(name, world, Camera.Projection.ORTHOGRAPHIC, top, right / top);
        }
        CameraPerspective lens = at.required(camera.getPerspective(), "perspective");
        double angle = at.required(lens.getYfov(), "yfov");
        if (!(angle > 0 && angle < Math.PI)) {
            throw at.error("yfov must be between 0 and pi");
        }
        double aspect = Math.max(0, at.number(lens.getAspectRatio(), "aspectRatio", 0));
        return view(name, world, Camera.Projection.PERSPECTIVE, StrictMath.tan(angle / 2), aspect);
    }

    /** Where a camera or light points. A node that is scaled to nothing points as if it were not turned. */
    static Vec3 forward(Transform world) {
        return upright(world).z().unit().times(-1);
    }

    private static Transform upright(Transform world) {
        return world.y().cross(world.z()).length() > 0 ? world : Transform.IDENTITY;
    }

    private static double size(@Nullable Float value, String key, Pointer at) {
        double size = Math.abs(at.number(at.required(value, key), key, 0));
        if (size == 0) {
            throw at.error(key + " must not be 0");
        }
        return size;
    }

    private static Model.View view(
            String name, Playing<Transform> world, Camera.Projection projection, double top, double aspect) {
        double right = aspect == 0 ? top : top * aspect;
        Camera.Window window = new Camera.Window(-right, right, -top, top);
        Playing<Camera> camera = Playing.of(
                seconds -> {
                    Transform now = world.at(seconds);
                    return new Camera(
                            now.origin(),
                            forward(now),
                            upright(now).y().unit(),
                            window,
                            projection,
                            Camera.Lens.PINHOLE);
                },
                List.of(world));
        return new Model.View(name, camera, aspect);
    }
}
