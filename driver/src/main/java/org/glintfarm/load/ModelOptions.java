package org.glintfarm.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glintfarm.document.Document;
import org.glintfarm.document.Place;
import org.glintfarm.document.Setting;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/**
 * What a command says about models. Null leaves the scene's own.
 *
 * @param up the axis that is up in a bare model's file
 * @param clip the name of the animation that a bare model plays
 * @param camera the name of a model's camera
 * @param environment a path or Hadoop URI
 * @param allowMissing whether to go on without the textures and MTL files that are missing
 */
public record ModelOptions(
        @Nullable String up,
        @Nullable String clip,
        @Nullable String camera,
        @Nullable String environment,
        boolean allowMissing) {
    public static final ModelOptions NONE = new ModelOptions(null, null, null, null, false);

    /** As they are typed. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        Optional.ofNullable(up).ifPresent(axis -> words.add("--up=" + axis));
        Optional.ofNullable(clip).ifPresent(name -> words.add("--clip=" + name));
        Optional.ofNullable(camera).ifPresent(name -> words.add("--camera=" + name));
        Optional.ofNullable(environment).ifPresent(file -> words.add("--environment=" + file));
        if (allowMissing) {
            words.add("--allow-missing");
        }
        return words;
    }

    Document applyToModel(Document bare) {
        return with(with(bare, "objects[0].up", up, "--up"), "objects[0].clip", clip, "--clip");
    }

    /** The scene that the file holds, or that a bare model stands for, as yet without the overrides. */
    Document open(Location file, List<Setting> overrides, ShotOptions options, ModelFiles files) {
        if (ModelFiles.isModel(file)) {
            return applyToScene(BareModel.scene(file, this, overrides, files));
        }
        if (files.tables().isAttached(file.toString()) || BareTable.isTable(file)) {
            return applyToScene(BareTable.scene(file, this, overrides, options, files));
        }
        return applyTo(files.lasting(1).once(file, () -> Document.read(file)));
    }

    /** To a scene that is no bare model. */
    public Document applyTo(Document scene) {
        if (up != null || clip != null) {
            String key = up != null ? "up" : "clip";
            throw Place.of(scene.location())
                    .error("--" + key + " is for a bare model; in a scene, give the model object the key \"" + key
                            + "\"");
        }
        return applyToScene(scene);
    }

    private Document applyToScene(Document scene) {
        Document changed = allowMissing ? scene.with("allowMissing=true", "--allow-missing") : scene;
        if (camera != null) {
            changed = with(changed.with("camera=null"), "camera.name", camera, "--camera");
        }
        if (environment != null) {
            String file = scene.location()
                    .storage()
                    .locate(environment)
                    .relativeTo(scene.location().parent());
            changed = with(changed.with("background=null"), "background.file", file, "--environment");
        }
        return changed;
    }

    private static Document with(Document document, String path, @Nullable String text, String option) {
        return text == null ? document : document.with(path + "=" + Document.quoted(text), option);
    }
}
