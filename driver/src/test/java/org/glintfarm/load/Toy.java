package org.glintfarm.load;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.storage.Location;

/** A glTF file with one of all that a model can bring, small enough to work out by hand. */
final class Toy {
    /**
     * "Base" is a still triangle. "Flag" is another, which the clip "Slide" moves from x = 0 at 0 s to x = 12 at 1 s,
     * and the camera "Rider" with it. In "Hop" it rises to y = 6 in half a second.
     */
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_lights_punctual"],
             "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 5}]}},
             "scene": 0, "scenes": [{"nodes": [0, 1 EXTRAS]}],
             "nodes": [
               {"name": "Base", "mesh": 0},
               {"name": "Flag", "mesh": 1},
               {"name": "Lamp", "translation": [0, 3, 1], "extensions": {"KHR_lights_punctual": {"light": 0}}},
               {"name": "Front", "camera": 0, "translation": [0, 0, 9]},
               {"name": "Rider", "camera": 1}],
             "cameras": [
               {"name": "Front", "type": "perspective", "perspective": {"yfov": 1, "aspectRatio": 2, "znear": 0.1}},
               {"name": "Rider", "type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}],
             "meshes": [
               {"name": "Base", "primitives": [{"attributes": {"POSITION": 0}, "material": 0}]},
               {"name": "Flag", "primitives": [{"attributes": {"POSITION": 0}, "material": 1}]}],
             "materials": [
               {"name": "Old oak", "pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.25, 0, 1]}},
               {"name": "Cloth.001", "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}],
             "animations": [
               {"name": "Slide", "samplers": [{"input": 1, "output": 2}], "channels": [
                 {"sampler": 0, "target": {"node": 1, "path": "translation"}},
                 {"sampler": 0, "target": {"node": 4, "path": "translation"}}]},
               {"name": "Hop", "samplers": [{"input": 3, "output": 4}], "channels": [
                 {"sampler": 0, "target": {"node": 1, "path": "translation"}}]}],
             "accessors": [
               {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 2, 0]},
               {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
               {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"},
               {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [0.5]},
               {"bufferView": 0, "byteOffset": 76, "componentType": 5126, "count": 2, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 100}],
             "buffers": [{"uri": "toy.bin", "byteLength": 100}]}""";

    private Toy() {}

    /** Writes toy.gltf and toy.bin; with its light and cameras if it is {@code rigged}. */
    static Location write(SceneFolder folder, boolean rigged) {
        ByteBuffer data = ByteBuffer.allocate(100).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {0, 0, 0, 1, 0, 0, 0, 2, 0})
                .put(new float[] {0, 1, 0, 0, 0, 12, 0, 0})
                .put(new float[] {0, 0.5f, 0, 0, 0, 0, 6, 0});
        folder.write("toy.bin", data.array());
        return folder.write("toy.gltf", GLTF.replace("EXTRAS", rigged ? ", 2, 3, 4" : ""));
    }
}
