package org.glintfarm.load;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Shared;
import org.glintfarm.storage.Memo;

/**
 * Scenes are first bound with a few spheres in place of a table's rows. Those have the rows' extent and a digest that
 * names them, so a frame can be checked, framed and found finished without its rows. Thread-safe.
 */
final class StandIns {
    private final Map<Particles, Supplier<Shape>> makers = new ConcurrentHashMap<>();
    private final Shared<Shape> made = new Shared<>();
    private final Memo<String, List<Placement>> placements = new Memo<>();

    /** The same rows, read once for all variants of a scene. */
    Unread<Placement> lasting(Unread<Placement> rows) {
        return new Unread<>(rows.origin(), () -> {
            synchronized (placements) {
                return placements.get(rows.origin(), rows::read);
            }
        });
    }

    Shape add(Particles standIn, Supplier<Shape> maker) {
        makers.putIfAbsent(standIn, maker);
        return standIn;
    }

    /** The layer with the real shapes, which this reads; the same instance if it has no stand-in. */
    Layer replaceIn(Layer layer) {
        if (makers.isEmpty()) {
            return layer;
        }
        List<SceneObject> objects = layer.objects().stream().map(this::real).toList();
        return objects.equals(layer.objects()) ? layer : new Layer(objects);
    }

    private SceneObject real(SceneObject object) {
        if (object.shape() instanceof Particles standIn) {
            Supplier<Shape> maker = makers.get(standIn);
            if (maker != null) {
                return new SceneObject(
                        object.id(), made.get(standIn.digest(), maker), object.transform(), object.material());
            }
        }
        return object;
    }
}
