package org.glintfarm.cli;

import org.glintfarm.load.ModelOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options about models, which every command that loads a scene takes. */
final class ModelFlags {
    static final String SCENE =
            "A scene (.json, .xml), a bare model (.glb, .gltf, .obj, .ply, .stl) or a table (.csv, .parquet).";

    @Option(
            names = "--up",
            paramLabel = "AXIS",
            description =
                    "The axis that is up in a bare model: y (default), z as in most CAD files and scans, x, -x, -y or -z.")
    private @Nullable String up;

    @Option(names = "--clip", paramLabel = "NAME", description = "The animation that a bare model plays.")
    private @Nullable String clip;

    @Option(names = "--camera", paramLabel = "NAME", description = "Look through this camera of a model.")
    private @Nullable String camera;

    @Option(
            names = "--environment",
            paramLabel = "FILE",
            description = "Surround and light the scene with this .hdr or .exr map.")
    private @Nullable String environment;

    @Option(names = "--allow-missing", description = "Go on without the textures and MTL files that are missing.")
    private boolean allowMissing;

    ModelOptions options() {
        return new ModelOptions(up, clip, camera, environment, allowMissing);
    }
}
