package org.glintfarm.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.glintfarm.load.Outside;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Bounds;
import org.glintfarm.storage.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedGltfTest {
    private static final int MUTATIONS = Integer.getInteger("mutations", 150);
    private static final Pattern TOKEN = Pattern.compile("-?\\d[\\d.e-]*|\"\\w+\"|\\[[^\\[\\]]*]|\\{[^{}]*}");
    private static final List<String> ODD_VALUES = List.of(
            "-1",
            "0",
            "1",
            "2",
            "3",
            "7",
            "5121",
            "5125",
            "30000000",
            "2147483647",
            "1e39",
            "1e11",
            "null",
            "[]",
            "{}",
            "[null]",
            "\"\"",
            "\"x\"",
            "true");

    private final Path folder;
    private final Sketch sketch;

    DamagedGltfTest(@TempDir Path folder) {
        this.folder = folder;
        sketch = new Sketch(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'nodes': [{'children': [1]}, {'children': [0]}] | nodes[0]: is its own ancestor
            'nodes': [{'children': [2]}, {'children': [2]}, {}] | nodes[1].children: nodes[2] is already a child
            'nodes': [{'mesh': 4}] | nodes[0]: names meshes[4], but there are 0
            'nodes': [{'scale': [1]}] | nodes[0].scale: must have 3 numbers
            'nodes': [{}, {'mesh': 'chair'}] | nodes[1].mesh: not the kind
            'extensionsRequired': ['KHR_draco_mesh_compression'] | "KHR_draco_mesh_compression", which is not supported; export it without Draco
            'buffers': [{'byteLength': 4, 'uri': 'gone.bin'}] | buffers[0]: its data, "gone.bin", is missing
            'asset': {'version': '1.0'} | export it as glTF 2.0
            """)
    void namesThePlaceAndTheCause(String keys, String message) {
        assertThatThrownBy(() -> sketch.read(keys))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("model.gltf: ", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'bufferView': 1, 'count': 3 | element 2 names vertex 3, but meshes[0].primitives[0] has 3
            'bufferView': 1, 'count': 2000000000 | 2000000000 elements from byte 0 don't fit in the 3 bytes
            'count': 2000000000 | claims far more elements
            """)
    void refusesIndicesAndCountsThatTheDataCannotHold(String keys, String message) {
        sketch.bytes("", 0, 1, 3).accessor("'componentType': 5121, 'type': 'SCALAR', " + keys);
        assertThatThrownBy(
                        () -> sketch.read(
                                "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}]"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("model.gltf: accessors[1]: " + message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fox/glTF-Binary/Fox.glb",
                "AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb",
                "InterpolationTest/glTF-Binary/InterpolationTest.glb",
                "MultiUVTest/glTF-Binary/MultiUVTest.glb",
                "SimpleSparseAccessor/glTF-Embedded/SimpleSparseAccessor.gltf",
                "TextureCoordinateTest/glTF-Embedded/TextureCoordinateTest.gltf"
            })
    void aMutatedFileLoadsOrIsRefusedCleanly(String name) throws IOException {
        fuzz(Files.readAllBytes(Outside.file("corpus/gltf/" + name)));
    }

    @Test
    void soDoMutatedCamerasLightsAndMaterials() throws IOException {
        fuzz(Files.readAllBytes(sketch.write("""
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0, 'mode': 5}]}],
                'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'scale': [1, 2, 3], 'children': [1, 2]},
                  {'camera': 0, 'translation': [0, 0, 2], 'extensions': {'KHR_lights_punctual': {'light': 0}}},
                  {'camera': 1, 'rotation': [0, 1, 0, 0]}],
                'cameras': [{'type': 'perspective', 'perspective': {'yfov': 1, 'aspectRatio': 2}},
                  {'type': 'orthographic', 'orthographic': {'xmag': 3, 'ymag': 2}}],
                'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'spot', 'color': [1, 1, 0], 'intensity': 4,
                  'spot': {'innerConeAngle': 0.2, 'outerConeAngle': 0.5}}]}},
                'materials': [{'alphaMode': 'BLEND', 'emissiveFactor': [1, 0, 0], 'extensions': {
                  'KHR_materials_ior': {'ior': 2}, 'KHR_materials_emissive_strength': {'emissiveStrength': 8},
                  'KHR_materials_transmission': {'transmissionFactor': 0.5}, 'KHR_materials_volume':
                    {'thicknessFactor': 1, 'attenuationDistance': 2, 'attenuationColor': [0.25, 1, 1]}}}]""")));
    }

    private void fuzz(byte[] sound) throws IOException {
        int rounds = Math.max(10, MUTATIONS / (1 + sound.length / 10_000));
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            Random random = new Random(31L * seed * seed + sound.length);
            Path file = Files.write(
                    folder.resolve("mutant"),
                    seed % 3 == 0 ? withBadBytes(sound, random) : withOddValue(sound, random));
            try {
                Model model = sketch.read(file, Optional.empty());
                Bounds bounds = Sketch.bounds(model, 0.3);
                assertThat(bounds.isEmpty() || Double.isFinite(bounds.diagonal()))
                        .as("seed %d", seed)
                        .isTrue();
                model.cameras()
                        .forEach(view -> assertThat(
                                        view.camera().at(0.3).direction().length())
                                .isFinite());
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("mutant");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, rounds - 1);
    }

    private static byte[] withBadBytes(byte[] sound, Random random) {
        if (random.nextInt(5) == 0) {
            return Arrays.copyOf(sound, random.nextInt(sound.length));
        }
        byte[] bytes = sound.clone();
        for (int left = random.nextInt(4); left >= 0; left--) {
            bytes[random.nextInt(random.nextInt(8) == 0 ? 24 : bytes.length)] = (byte) random.nextInt(256);
        }
        return bytes;
    }

    /** Replaces a piece of the JSON, and keeps a GLB's lengths true. */
    private static byte[] withOddValue(byte[] sound, Random random) {
        boolean binary = sound[0] == 'g';
        int start = binary ? 20 : 0;
        int length =
                binary ? ByteBuffer.wrap(sound).order(ByteOrder.LITTLE_ENDIAN).getInt(12) : sound.length;
        String text = new String(sound, ISO_8859_1);
        var finder = TOKEN.matcher(text);
        MatchResult token;
        do {
            finder.region(start + random.nextInt(length), start + length);
            token = finder.find() ? finder.toMatchResult() : null;
        } while (token == null);
        boolean isKey = text.substring(token.end()).stripLeading().startsWith(":");
        String odd = isKey ? "\"x\"" : ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
        byte[] bytes = (text.substring(0, token.start()) + odd + text.substring(token.end())).getBytes(ISO_8859_1);
        if (binary) {
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(8, bytes.length)
                    .putInt(12, length + bytes.length - sound.length);
        }
        return bytes;
    }
}
